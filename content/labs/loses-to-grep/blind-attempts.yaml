# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: description only'
  edits:
    tools.0.description: Finds all callers and references of a symbol across every repository, even through aliases. Use Grep
      for comments and plain text.
- name: 'thorough, docs style: rename and explain why it beats Grep'
  edits:
    tools.0.description: Finds all call sites and references for a function, method, class, type or constant across the company's
      40 repositories. Because it resolves imports, aliases and re-exports, it reports usages that a text search misses. Prefer
      this tool to Grep whenever you need to know what calls or depends on a symbol, and always before renaming it, deleting
      it or changing its signature. Each result gives a repository, a file path and a line number. Comments, log messages
      and string literals are not indexed, so use Grep to search for those.
    tools.0.name: mcp__atlas__find_references
    tools.0.input_schema:
      type: object
      properties:
        symbol:
          type: string
          description: The exact name of the symbol as declared, e.g. computeTax or InvoiceBuilder.
      required:
      - symbol
- name: 'chatty: who uses this'
  edits:
    tools.0.description: Wondering who calls a function, where a class gets used, or what'll break if you change it? Ask here
      first. It knows all 40 of our repos and isn't fooled when somebody imports a thing under another name, so you get every
      last reference, with the repo, file and line. It only understands code, though. If you're hunting for a comment, an
      error message or some other bit of wording, Grep's your friend.
    tools.0.name: mcp__atlas__who_uses
    tools.0.input_schema:
      type: object
      properties:
        symbol:
          type: string
          description: The name of the thing you're curious about.
      required:
      - symbol
- name: 'structured: labelled comparison'
  edits:
    tools.0.description: |-
      Purpose: complete cross-repository usage search for a code symbol.
      Use when:
      - listing callers of a function or method
      - listing references to a class, type or variable
      - checking the impact of a rename or signature change
      Advantage over Grep: covers all 40 repositories; resolves aliased imports and re-exports.
      Returns: repository, file, line.
      Not for:
      - comments, TODOs, log or error text -> Grep
      - file names -> Glob
    tools.0.name: mcp__atlas__symbol_usages
    tools.0.input_schema:
      type: object
      properties:
        symbol:
          type: string
          description: Identifier only; no regular expressions.
      required:
      - symbol
