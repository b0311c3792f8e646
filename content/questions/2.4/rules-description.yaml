reserve: true
options:
  args: >-
    "Takes a `query` string and an optional `limit`, and returns the matching rules as JSON."
  coverage: >-
    "Covers what each city has charged, past and present, which no local file records."
  order: >-
    "This is the preferred tool, and should be tried before any of the built-in tools."
  replica: >-
    "Reads from a replica, so a newly published rule can take five minutes to appear."

questions:
  - id: rules-description-1
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      Asked what a city charged on Sundays last year, Claude runs Grep over the repository, finds a test
      fixture and reports its made-up price. The MCP tool `search_rules` ("Searches rules") has the real
      answer. Grep must remain the choice for searching code. Which sentence would most improve the
      description?
    key: [coverage]
    why:
      args: >-
        The schema says this already, and it gives no reason to prefer the tool.
      coverage: >-
        It says what the tool can reach that Grep cannot, in terms that match the question.
      order: >-
        It gives no grounds for choosing, and would pull code searches to this tool too.
      replica: >-
        The lag is worth knowing once the tool is in use, but it is no reason to choose it.
    pivot: Claude does not know what the tool can reach that Grep cannot.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]

  - id: rules-description-2
    points: [2.4.7, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      Claude reliably prefers the MCP tool `search_rules` to Grep for questions about tariffs, and its
      queries are valid. Straight after changing a tariff, however, it looks the tariff up, sees the old
      price, and makes the change again. An hour later the same lookup is right. Which sentence would most
      improve the description?
    key: [replica]
    why:
      args: The queries are valid, and the schema says this already.
      coverage: >-
        Claude already chooses the tool for these questions. This sentence wins calls from Grep.
      order: >-
        The tool is being chosen, and a blanket preference would pull code searches to it too.
      replica: >-
        Describing a tool fully includes how far its output can be trusted. Knowing of the lag, Claude can
        wait before checking.
    pivot: >-
      The tool is already preferred, but Claude does not know one of its limits.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]
