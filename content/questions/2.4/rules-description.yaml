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
    stem: |-
      The MCP tool `search_rules` ("Searches rules") queries a replica of the tariff engine, which holds every city's tariffs back to 2015. An engineer reports a wrong answer, and you find several sessions like hers:

      ```text
      "What did Leith charge on Sundays last year?"
        Grep "Leith" -> tests/fixtures/zones.json
        Read zones.json
      "Leith charged £1.00 an hour."
      ```

      The real figure was £2.40. The same sessions use Grep well to find code. Which sentence would most improve the description?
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
    today: >-
      By default Claude Code now starts with only an MCP tool's name and its server's instructions, so make
      the case there too. On macOS, Linux and WSL, the rival is usually `grep` run through Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design, mcp.deferred, exam.search]

  - id: rules-description-2
    points: [2.4.7, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The MCP tool `search_rules` ("Searches rules") queries a replica of the tariff engine, which holds every city's tariffs back to 2015. An engineer reports duplicate entries in the audit log, and you find several sessions like hers:

      ```text
      10:02  publish_tariff(Leith, 2.60) -> ok
      10:02  search_rules("Leith") -> 2.40
      10:03  publish_tariff(Leith, 2.60) -> ok
      10:03  search_rules("Leith") -> 2.40
      10:09  search_rules("Leith") -> 2.60
      ```

      The same sessions use Grep well to find code. Which sentence would most improve the description?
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
