options:
  advantage: >-
    Describe what the tool finds that a text search misses, and what it returns.
  first: >-
    Describe the tool as the one to try first, ahead of Grep, for any search.
  limit: Describe what the tool cannot find, and send those searches to Grep.
  none: Leave the description as it stands, since the agent is choosing well.

questions:
  - id: symbol-server-1
    points: [2.4.7]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. Asked who calls a function, the agent uses Grep nine times in ten and misses the aliased calls. The tool's description is "Reference lookup."

      What should you do about the description?
    key: [advantage]
    why:
      advantage: >-
        Against a familiar built-in, two words give the model no reason to switch. It needs to be told what
        the tool can do.
      first: >-
        It would win the searches for callers, and also those for strings and SQL, which it cannot answer.
      limit: >-
        The agent is already overusing Grep. Limits are the fix when the MCP tool is overused.
      none: Calls are being missed because the weaker tool is chosen.
    pivot: The agent uses Grep for the job that the MCP tool does better.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]
    lab: loses-to-grep

  - id: symbol-server-2
    points: [2.4.7, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. Asked where an error message comes from, the agent calls it, gets nothing, and says that the text is not in the code. The description is "The best way to find anything in this repository."

      What should you do about the description?
    key: [limit]
    why:
      advantage: >-
        It is already oversold. More on its strengths would not stop it from being used on strings.
      first: >-
        That is in effect what the description says now, and it is the cause of the fault.
      limit: >-
        The aim is the right tool for each search. An honest boundary returns plain-text searches to Grep.
      none: The agent is reporting falsehoods because it believes the description.
    pivot: The agent uses the MCP tool for a job that only Grep can do.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]
    lab: loses-to-grep

  - id: symbol-server-3
    points: [2.4.7, 2.5.1]
    frame: exam
    difficulty: 3
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. A manager notes that it gets only 30% of searches. You sample the logs: its calls are all about callers of functions, and the Grep calls are all for log messages, TODO notes and column names in SQL.

      What should you do about the description?
    key: [none]
    why:
      advantage: >-
        It already gets every search that it can answer. Pushing harder would draw in ones that it cannot.
      first: The share would rise, through searches that the tool cannot answer.
      limit: No unsuitable search is reaching it, so there is nothing to redirect.
      none: >-
        A share of calls is not a measure of good selection. These searches are divided as they should be.
    pivot: Each tool is already getting the searches that it suits.
    lesson: mcp-adoption#versus-built-ins
    facts: [exam.search]
    lab: loses-to-grep
