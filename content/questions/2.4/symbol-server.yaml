options:
  advantage: >-
    Describe what the tool finds that a text search misses, and what it returns.
  first: >-
    Describe the tool as the one to try first, ahead of Grep, for any search.
  limit: Describe what the tool cannot find, and send those searches to Grep.
  none: Leave the description as it stands, and go on sampling the logs.

questions:
  - id: symbol-server-1
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. A manager asks whether it is earning its licence fee, so you sample 200 searches:

      | Looking for | `find_references` | Grep |
      | --- | --- | --- |
      | callers of a name | 12 | 108 |
      | message text | 0 | 50 |
      | a column in SQL | 0 | 30 |

      Last week a change broke a caller that imported the function under another name. What should you do about the tool's description?
    key: [advantage]
    why:
      advantage: >-
        Grep is taking nine in ten of the searches that this tool does better. Against a familiar built-in,
        the model needs to be told what it gains by switching.
      first: >-
        It would win the searches for callers, and also those for strings and SQL, which it cannot answer.
      limit: >-
        The agent is already overusing Grep. Limits are the fix when the MCP tool is overused.
      none: >-
        Callers are being missed because the weaker tool is chosen. Leave a description alone when each tool
        gets the searches that it suits.
    pivot: The agent uses Grep for the job that the MCP tool does better.
    today: >-
      By default Claude Code now starts with only an MCP tool's name and its server's instructions, so make
      the case there too. On macOS, Linux and WSL, the rival is usually `grep` run through Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design, mcp.deferred, exam.search]
    lab: loses-to-grep
    preset: question-symbol-server

  - id: symbol-server-2
    points: [2.4.7, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. A manager is pleased that it gets most of the agent's searches, and you sample 200:

      | Looking for | `find_references` | Grep |
      | --- | --- | --- |
      | callers of a name | 118 | 2 |
      | message text | 41 | 9 |
      | a column in SQL | 22 | 8 |

      Last week the agent said that a column was unused, and dropping it broke a report. What should you do about the tool's description?
    key: [limit]
    why:
      advantage: >-
        It already wins the searches for callers. More on its strengths would not stop it from being used on
        strings.
      first: >-
        That is in effect how the agent behaves now, and it is the cause of the fault.
      limit: >-
        The aim is the right tool for each search. An honest boundary returns plain-text searches to Grep.
      none: >-
        Sixty-three of these searches could only come back empty, and the agent believes the result.
    pivot: The agent uses the MCP tool for a job that only Grep can do.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design, exam.search]
    lab: loses-to-grep

  - id: symbol-server-3
    points: [2.4.7, 2.5.1]
    frame: exam
    difficulty: 3
    scenario: payroll-monolith
    stem: |-
      An MCP tool, `find_references`, resolves Python symbols through aliases and imports. It does not index comments, strings or SQL files. A manager complains that it gets only 30% of the agent's searches, so you sample 200:

      | Looking for | `find_references` | Grep |
      | --- | --- | --- |
      | callers of a name | 60 | 1 |
      | message text | 0 | 84 |
      | a column in SQL | 0 | 55 |

      The vendor says that other customers reach 70%. What should you do about the tool's description?
    key: [none]
    why:
      advantage: >-
        It already gets 60 of the 61 searches that it can answer. Pushing harder would draw in ones that it
        cannot.
      first: The share would rise, through searches that the tool cannot answer.
      limit: No unsuitable search is reaching it, so there is nothing to redirect.
      none: >-
        A share of calls is not a measure of good selection. These searches are divided as they should be.
    pivot: Each tool is already getting the searches that it suits.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [exam.search]
    lab: loses-to-grep
