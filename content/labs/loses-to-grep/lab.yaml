version: 1
id: loses-to-grep
title: The MCP tool that loses to Grep
summary: A code index is connected, and the agent keeps using text search. Describe what your tool can do that Grep cannot.
task: '2.4'
points: ['2.4.7']
minutes: 6
lesson: mcp-adoption#versus-built-ins
brief: |
  A payments team connected its code index to Claude Code as an MCP server. It shows as connected, and works when asked
  for by name. Yet when a developer asked what calls `roundFee`, the agent used Grep, found three callers and changed the
  signature. Eleven more, in other repositories or behind an import alias, broke that night.

  Given a function, class or other symbol, `mcp__atlas__lookup` finds **every caller and reference** in all 40
  repositories, following imports, aliases and re-exports. It returns the repository, file and line of each. It does not
  index comments, log messages or other plain text.

  The built-in tools and the system prompt are not yours to change. Rewrite your tool's description, and if you wish the part of
  its name after `mcp__atlas__`, so that it wins the questions that it answers best. Say when Grep is still the better choice. Some unseen
  requests are graded too.
starter:
  system: You are a coding agent working in a payments company's repository.
  tools:
    - name: mcp__atlas__lookup
      description: Queries the Atlas index.
      input_schema:
        type: object
        properties:
          symbol: { type: string }
        required: [symbol]
    - name: Grep
      description: >-
        Searches the contents of files for text or a regular expression. Use it to find where code mentions something, such
        as a name, a comment or an error message. Returns the matching lines.
      input_schema:
        type: object
        properties:
          pattern: { type: string, description: The text or regular expression to search for. }
        required: [pattern]
    - name: Glob
      description: Lists files whose names or paths match a pattern such as **/*.test.ts. It never looks inside them.
      input_schema:
        type: object
        properties:
          pattern: { type: string, description: The glob that paths must match. }
        required: [pattern]
    - name: Read
      description: Opens one file whose path you know, and returns its contents with line numbers.
      input_schema:
        type: object
        properties:
          file_path: { type: string, description: The path of the file. }
        required: [file_path]
  prompts:
    - { text: Find every caller of roundFee in all our repositories., expected: [mcp__atlas__lookup] }
    - { text: 'Which of our repos call or reference the class LedgerEntry?', expected: [mcp__atlas__lookup] }
    - { text: 'Who calls the function parseIban, in any of our repos?', expected: [mcp__atlas__lookup] }
    - { text: Search the files for the error message "card declined"., expected: [Grep] }
    - { text: List the files that match **/*.sql, expected: [Glob] }
editable: [tools.0.name, tools.0.description, tools.0.input_schema]
diagnosis:
  causes:
    - id: undersold
      text: Nothing tells the model that the MCP tool can do more than Grep.
      correct: true
      why: One tool explains itself and the other does not. On that evidence Grep is the reasonable choice.
    - id: priority
      text: Built-in tools take priority over tools from an MCP server.
      why: There is no such ranking. The model chooses among all of them by their definitions.
    - id: scope
      text: The server is configured in the wrong scope, so it has not loaded.
      why: That is worth ruling out first, and the brief does. It is connected and works when named.
    - id: grep-allowed
      text: Grep is still available, and should have been disallowed.
      why: The agent needs Grep for comments and messages, which the index does not hold.
  culprits:
    - id: atlas
      text: “Queries the Atlas index.”
      correct: true
      why: It names a product. It does not say what can be asked, what comes back or why that beats a text search.
    - id: grep
      text: “Use it to find where code mentions something, such as a name, a comment or an error message.”
      why: That is true of Grep, and you cannot edit a built-in tool. Your side has to make the comparison.
    - id: prefix
      text: The prefix `mcp__atlas__`
      why: Every MCP tool is named this way, and it carries no penalty.
checks:
  - id: visible
    title: The requests on show reach the right tool
    weight: 2
    kind: visible-routing
    principle: An MCP tool competes with the built-in tools on its name and description.
    lesson: mcp-adoption#versus-built-ins
  - id: unseen
    title: Unseen questions about callers reach your tool
    weight: 3
    kind: unseen-routing
    params:
      forceCall: true
      share: 0.75
      groups:
        - about: about callers and references
          expected: [mcp__atlas__lookup]
          prompts:
            - Who are the callers of settleBatch?
            - Show the callers of applyDiscount in every repository.
            - Where is the class RefundPolicy referenced?
            - List all usages of the function toMinorUnits.
            - Find references to chargeCard, including aliased imports.
            - Do other repositories call the function verifyMandate?
            - Show each call site and reference of retryPayout.
            - I am renaming the symbol FeeTable, so find each reference to it.
    principle: State what the tool can do, and what it returns, in terms that a request can match.
    lesson: mcp-adoption#versus-built-ins
  - id: restraint
    title: The built-in tools keep their own work
    weight: 2
    kind: unseen-routing
    params:
      forceCall: true
      groups:
        - about: for plain text
          expected: [Grep]
          prompts:
            - Search for comments that contain "TODO".
            - Which files contain the text "sandbox mode"?
            - Find the log message "payout skipped".
            - Search file contents for the regular expression "timeout=\d+".
        - about: about files
          expected: [Glob]
          prompts:
            - List files whose names match *.config.js
        - about: to open a file
          expected: [Read]
          prompts:
            - Open the file src/fees/round.ts
    principle: A tool that claims every search is called for the ones that it does badly.
    lesson: mcp-adoption#versus-built-ins
  - id: described
    title: The description is rewritten
    kind: rewritten
    params: { roles: [mcp__atlas__lookup] }
    principle: A good name carries the obvious requests. The rest depend on a description of what the tool does and returns.
    lesson: descriptions-decide#anatomy
  - id: comparison
    title: The description makes the comparison with Grep
    kind: boundary-stated
    params: { roles: [mcp__atlas__lookup], pointsTo: [Grep] }
    principle: You can edit only one side, so that side must say when each tool is the better one.
    lesson: mcp-adoption#versus-built-ins
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Put the first two definitions side by side. From them alone, which would you use to find callers?
  - Say what it finds, how far it looks, what text search would miss, and what comes back.
  - Add “Use it instead of Grep to find who calls or references a symbol. For comments and other plain text, use Grep.”
solution:
  tools.0.name: mcp__atlas__find_references
  tools.0.description: >-
    Finds every caller of, and reference to, a function, class or other symbol in all 40 repositories. It follows imports,
    aliases and re-exports. Use it instead of Grep to learn who calls or uses a symbol. Returns the repository, file and
    line of each reference. For comments, log messages and other plain text, use Grep.
explanation:
  question: Why did the agent prefer Grep, and why is a better description the right repair?
  rubric:
    - Says that the model chooses by descriptions, and that only Grep's explained what it could do.
    - Says that the new description states the capabilities and output that text search lacks.
    - Says that Grep is still needed for plain text, so it should be neither removed nor overruled.
  modelAnswer: >-
    Grep's description matched the request and the MCP tool's said nothing, so the model took the tool that it understood.
    The new description says that the index finds callers across repositories and through aliases, and what it returns,
    which gives the model a reason to prefer it. Disabling Grep would also have worked for callers, and would have broken
    every search for a comment or a message.
debrief: |
  **On the exam**, watch for a connected server that the agent passes over for a built-in tool such as Grep. Choose the
  option that gives the MCP tool's description its capabilities and outputs. Removing the built-in tool, or ordering the
  model to prefer MCP tools, leaves the description as thin as it was.

  **Today** Claude Code may defer MCP tools and find them by search, so the model can meet a tool's name before its
  description. Make the name carry the job as well.
