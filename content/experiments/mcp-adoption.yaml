title: The index against Grep
summary: You can edit only your own tool. Win the questions that it answers better, and leave Grep the rest.
editable: [tools.1, prompts]
workspace:
  tools:
    - name: Grep
      description: >-
        Searches the text of files in this repository with a regular expression. Use it to find a literal string, a
        comment, an error message or the places where a function is called. Returns matching files or lines.
      input_schema: &query
        type: object
        properties:
          query: { type: string, description: What to look for. }
        required: [query]
    - { name: mcp__index__search, description: Searches code., input_schema: *query }
  prompts:
    - { text: What calls the function reserveStock across our repositories?, expected: [mcp__index__search] }
    - { text: Which other services would break if I changed the function priceBasket?, expected: [mcp__index__search] }
    - { text: Find the comment that says "temporary hack"., expected: [Grep] }
steps:
  - label: “Searches code.”
    note: Grep’s description mentions finding where a function is called. The index’s does not, so it loses its own best question.
    claims:
      - { kind: loop-calls, params: { firstTurnOnly: true }, passes: false, shows: ['called Grep; it needs mcp__index__search'] }
  - label: Make the case
    note: The index wins the two questions about callers, and the search for a comment still goes to Grep.
    edits:
      tools.1.name: mcp__index__find_callers
      tools.1.description: >-
        Finds every caller of a function or method across all 60 company repositories, including services not checked
        out here. It resolves imports, aliases and re-exports, which text search misses. Use it instead of Grep to learn
        who uses a function or what a change would break. Returns repository, file, line and calling function. Use Grep
        for uncommitted changes, comments and literal strings.
      prompts.0.expected: [mcp__index__find_callers]
      prompts.1.expected: [mcp__index__find_callers]
    claims: [{ kind: loop-calls, params: { firstTurnOnly: true } }]
