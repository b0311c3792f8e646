reserve: true
options:
  args: >-
    "Takes a `query` string and an optional `limit` integer, and returns the results in JSON."
  order: >-
    "Important: this is the preferred tool, and should be tried before any of the built-in tools."
  power: >-
    "Finds a tariff rule in any city's live or past configuration, which is not in the repository."
  tech: >-
    "Queries the tariff engine's replicated index over gRPC, with results cached for five minutes."

questions:
  - id: history-tool
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      Asked what a city charged on Sundays last year, Claude runs Grep over the repository, finds a test
      fixture and reports its made-up price. The MCP tool `search_rules` ("Searches rules") has the real
      answer. Grep must remain the choice for searching code. Which sentence would most improve the
      description?
    key: [power]
    why:
      args: >-
        The schema says this already, and it gives no reason to prefer the tool.
      order: >-
        It gives no grounds for choosing, and would pull code searches to this tool too.
      power: >-
        It says what the tool can reach that Grep cannot, in terms that match the question.
      tech: How it works does not tell the model which questions it answers.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]
