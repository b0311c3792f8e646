options:
  argument: Add a `token` parameter to each of the server's tools.
  fallback: Put a placeholder with a default token in `headers`.
  helper: Name a command in `headersHelper` that prints the header.
  variable: Put a `${…}` placeholder for the token in `headers`.

questions:
  - id: rating-token-1
    points: [2.4.5]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: >-
      The rating server is remote and takes a bearer token from an in-house command. Tokens last fifteen
      minutes, and Claude Code sessions last for hours. How should the shared entry supply the token?
    key: [helper]
    why:
      argument: The secret would pass through the model and into transcripts.
      fallback: A default token is a committed secret, and it would expire as well.
      helper: >-
        The command runs on each connection, and again after a 401 or 403, so an expired token is replaced.
      variable: >-
        The environment is fixed when Claude Code starts, so the token would be stale within fifteen minutes.
    pivot: The token expires during a session.
    lesson: mcp-in-depth#auth
    facts: [mcp.headers-helper, mcp.env.expand]

  - id: rating-token-2
    points: [2.4.5]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: >-
      The rating server is remote and takes a personal bearer token that lasts a year and is already in each
      engineer's environment. The security team does not allow repository configuration to run commands. How
      should the shared entry supply the token?
    key: [variable]
    why:
      argument: The secret would pass through the model and into transcripts.
      fallback: The default would be a working token in the repository.
      helper: >-
        A helper is a shell command, which is what has been ruled out. It earns its place with short-lived
        tokens.
      variable: >-
        A stable token that is already in the environment needs only expansion.
    pivot: The token is long-lived, and running a command is ruled out.
    lesson: mcp-in-depth#auth
    facts: [mcp.headers-helper, mcp.env.expand]
    lab: committed-secret
