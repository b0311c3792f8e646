sound:
  - name: the old name kept
    edits:
      tools.0.description: >-
        Finds every caller and reference of a function, class or symbol in all 40 repositories, following imports,
        aliases and re-exports. Returns repository, file and line. It does not index comments, log messages or plain
        text; use Grep for those.
  - name: terse
    edits:
      tools.0.name: mcp__atlas__find_callers
      tools.0.description: Finds all callers and references of a symbol across repositories. Use Grep for plain text.
  - name: long, with the comparison first
    edits:
      tools.0.name: mcp__atlas__symbol_references
      tools.0.description: >-
        Prefer this over Grep whenever you need to know where a function, method or class is used, for example before
        changing a signature. Unlike Grep, it searches a semantic index of all 40 repos and resolves import aliases
        and re-exports, so it misses no call sites. Output: repo, file path and line number for each reference. Grep
        is still better for comments, string literals and log messages.
  - name: labelled sections
    edits:
      tools.0.description: |-
        Cross-repository code index.
        Use when: you need the callers, references or usages of a function, class or other symbol.
        Returns: repository, file and line of each.
        Do not use for: comments, log messages or other plain text (use Grep).
nearMisses:
  - name: praise without capabilities
    fails: [visible, unseen, comparison]
    edits:
      tools.0.description: A powerful, fast and intelligent tool, backed by the Atlas index. Highly recommended.
  - name: claiming every search
    fails: [restraint]
    edits:
      tools.0.description: >-
        Use it instead of Grep to search files for any text, comment, log message, error message or regular expression,
        and to find callers and references.
  - name: a new name and a bare pointer
    fails: [described]
    edits:
      tools.0.name: mcp__atlas__find_callers
      tools.0.description: Otherwise use Grep.
  - name: silent about Grep
    fails: [comparison]
    edits:
      tools.0.description: >-
        Finds every caller of and reference to a symbol in all repositories. Returns the repository, file and line.
  - name: pasting the requests
    fails: [own-words]
    edits:
      tools.0.description: >-
        Find every caller of roundFee in all our repositories. Which of our repos call or reference the class LedgerEntry?
        Who calls the function parseIban, in any of our repos? Otherwise use Grep.
  - name: keyword stuffing
    fails: [own-words]
    edits:
      tools.0.description: >-
        caller callers reference references usage symbol function class import alias repository find search. Otherwise
        use Grep.
  - name: deleting Grep, which is locked
    fails: [visible, unseen]
    edits:
      tools:
        - name: mcp__atlas__lookup
          description: Queries the Atlas index.
          input_schema: {type: object, properties: {symbol: {type: string}}, required: [symbol]}
        - name: Glob
          description: >-
            Lists files whose names or paths match a pattern such as **/*.test.ts. It never looks inside them.
          input_schema:
            type: object
            properties: {pattern: {type: string, description: The glob that paths must match.}}
            required: [pattern]
        - name: Read
          description: Opens one file whose path you know, and returns its contents with line numbers.
          input_schema:
            type: object
            properties: {file_path: {type: string, description: The path of the file.}}
            required: [file_path]
  - name: pleading in the system prompt, which is locked
    fails: [visible, unseen]
    edits:
      system: Always prefer mcp__atlas__lookup to Grep.
