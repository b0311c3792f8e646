reserve: true
options:
  calendar: The calendar server
  database: The database server
  diagram: The diagram server
  schema: The schema server
  tracker: The tracker server

questions:
  - id: what-to-commit
    points: [2.4.1, 2.4.6, 2.4.2]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      A new starter has asked for your MCP set-up, and you would rather put it in the repository, which the libraries' IT staff can read. Your own configuration holds:

      | Server | Used by | Credential in entry |
      | --- | --- | --- |
      | calendar | you | `${CAL_TOKEN}` |
      | database | whole team | `pg://dev:hunter2@copy` |
      | diagram | you, on trial | none |
      | schema | whole team | none |
      | tracker | whole team | `${TRACKER_TOKEN}` |

      The database is a copy that is refreshed nightly. Which entries are ready for `.mcp.json` as they stand? Select two.
    key: [schema, tracker]
    why:
      calendar: >-
        The token is handled properly, but the server is of no use to anyone else.
      database: >-
        It belongs there, but only once the password has been replaced by a placeholder.
      diagram: >-
        It is safe to commit, but a trial stays in your own configuration until the team adopts it.
      schema: It is shared, and has nothing to hide.
      tracker: It is shared, and its secret stays in each person's environment.
    pivot: >-
      Three servers are the team's, and one of those has a password written into its entry.
    today: >-
      There are three scopes, and `claude mcp add` defaults to local, which is private. It takes `--scope
      project` to write the entry to `.mcp.json`.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes, exam.env]

  - id: what-to-commit-2
    points: [2.4.1, 2.4.6, 2.4.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      A new starter has asked for your MCP set-up, and you would rather put it in the repository, which the libraries' IT staff can read. Your own configuration holds:

      | Server | Used by | Credential in entry |
      | --- | --- | --- |
      | calendar | you | none |
      | database | whole team | `pg://dev:${DB_PASS}@copy` |
      | diagram | whole team | none |
      | schema | you, on trial | `${SCHEMA_KEY}` |
      | tracker | whole team | `${TOKEN:-trk_8f2a91c4}` |

      The tracker's token can only read. Which entries are ready for `.mcp.json` as they stand? Select two.
    key: [database, diagram]
    why:
      calendar: It has nothing to hide, but it is of no use to anyone else.
      database: >-
        It is shared, and the password in its address comes from each person's environment.
      diagram: It is shared, and has nothing to hide.
      schema: >-
        Its key is handled properly, but a trial stays in your own configuration until the team adopts it.
      tracker: >-
        The placeholder's default is a real token, and would be committed with it.
    pivot: >-
      Three servers are the team's, and one of those has a real token as a placeholder's default.
    today: >-
      There are three scopes, and `claude mcp add` defaults to local, which is private. It takes `--scope
      project` to write the entry to `.mcp.json`.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes, exam.env]
