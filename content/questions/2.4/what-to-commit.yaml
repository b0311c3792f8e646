reserve: true
options:
  calendar: >-
    The calendar server that only you use, with a placeholder for its token
  database: >-
    The database server that the whole team uses, with its password in the URL
  diagram: The diagram server that you are evaluating, which takes no credentials
  schema: The schema server that the whole team uses, which takes no credentials
  tracker: >-
    The tracker server that the whole team uses, with a placeholder for its token

questions:
  - id: what-to-commit
    points: [2.4.1, 2.4.6, 2.4.2]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      You are tidying five MCP entries from your own configuration. Which are ready to go into the
      repository's `.mcp.json` as they stand? Select two.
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
    lesson: mcp-scopes#scopes
    facts: [exam.scopes, exam.env]
