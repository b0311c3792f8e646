reserve: true
options:
  describe: Rewrite the search tool's description to explain its query syntax.
  scope: Move the tracker's entry from user scope to project scope.
  split: Split the search tool into one for titles and one for comments.
  summary: Offer a resource that lists the open issues with a line on each.

questions:
  - id: tracker-searches-1
    points: [2.4.9, 2.4.4]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The tracker's server is at user scope on your laptop, and its one search tool covers titles and comments. It holds 40,000 issues, of which about ninety are open. You ask "is anything already open that relates to this change to holds?":

      ```text
      search('text:"holds" status:open') -> 2 hits
      search('text:"hold queue" status:open') 0 hits
      search('text:"waiting" status:open') -> 0 hits
      … nine more
      ```

      The agent misses an open issue titled "Reservations jump the line". What would help most?
    key: [summary]
    why:
      describe: >-
        The queries are already well formed. Syntax does not reveal how other people worded their issues.
      scope: The server is connected and answering. Scope decides who has it.
      split: Twice as many tools would be searched with the same guesses.
      summary: >-
        Ninety lines are cheap to read, and with the catalogue in view there are no keywords to guess.
    pivot: The searches are valid; the agent cannot see what there is to find.
    today: >-
      Publishing a resource puts nothing in the context. It helps once the application attaches it, a user
      mentions it or the agent reads it, so point to it from a tool's description.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]

  - id: tracker-searches-2
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The tracker's server is at user scope on your laptop, and its one search tool covers titles and comments. It holds 40,000 issues, of which about ninety are open. You ask "was this bug with holds ever reported?":

      ```text
      search('was the holds bug reported') -> parse error
      search('holds bug') -> parse error
      Grep "holds" CHANGELOG.md  3 lines
      ```

      The agent says no. In the tracker's own search box, `text:"holds" status:any` finds the report, closed in 2022. What would help most?
    key: [describe]
    why:
      describe: >-
        A capable tool is losing to a built-in because its definition does not say how to use it.
      scope: The server is connected and answering. Scope decides who has it.
      split: Both new tools would take the same unexplained syntax.
      summary: >-
        The question covers 40,000 issues, most of them closed. A list of the open ones would not answer it.
    pivot: >-
      The agent does not know how to use the tool, and the content is too large to list.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design, exam.search]
