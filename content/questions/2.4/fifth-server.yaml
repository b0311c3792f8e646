options:
  build: Open a tracker issue that quotes a failed CI run.
  columns: Check a database table against a page of the docs.
  link: Add a link to a page of the docs to a tracker issue.
  runbook: Find the page of the docs for a monitoring alert.
  slow: Find the database query behind a monitoring alert.

questions:
  - id: fifth-server
    points: [2.4.3, 2.4.1]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      An auditor asks what the assistant can do on your laptop, in one conversation, with no change to its set-up. Each system is reachable only through its own MCP server, and you have approved those in the project. You show her:

      ```text
      .mcp.json  docs, database, ci
      your ~/.claude.json  tracker
      Ana's ~/.claude.json  monitoring

      at start-up: ci failed to connect
      last server used: database
      ```

      Which tasks can it complete? Select two.
    key: [columns, link]
    why:
      build: >-
        The CI server is configured, but tools are discovered on connecting, and it did not connect.
      columns: >-
        Both servers connected, and their tools are offered together. There is no single active server.
      link: >-
        One server comes from the project and one from your own configuration, and the scopes add together.
      runbook: >-
        The monitoring server is in Ana's configuration, which reaches only her.
      slow: The database is there, but the monitoring server is Ana's alone.
    pivot: >-
      The session is on your laptop, and one of the project's servers failed to connect.
    today: >-
      Claude Code now loads only tool names at the start and fetches full definitions on demand. The tools
      are still all reachable.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery]

  - id: fifth-server-2
    points: [2.4.3, 2.4.1]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      An auditor asks what the assistant can do on Ana's laptop, in one conversation, with no change to its set-up. Each system is reachable only through its own MCP server, and she has approved those in the project. You show her:

      ```text
      .mcp.json  tracker, database, ci
      your ~/.claude.json  docs
      Ana's ~/.claude.json  monitoring

      at start-up: no failures
      last server used: database
      ```

      Which tasks can it complete? Select two.
    key: [build, slow]
    why:
      build: >-
        Both servers connected, and their tools are offered together. There is no single active server.
      columns: The docs server is in your configuration, which does not reach Ana.
      link: The tracker is there, but the docs server is yours alone.
      runbook: She has the monitoring server, but not the docs.
      slow: >-
        One server comes from the project and one from her own configuration, and the scopes add together.
    pivot: >-
      The session is on Ana's laptop, and every server that she has connected.
    today: >-
      Claude Code now loads only tool names at the start and fetches full definitions on demand. The tools
      are still all reachable.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery]
