options:
  describe: Rewrite the descriptions of the server's tools to say what they offer.
  export: Have the designer set the variable that the server's entry refers to.
  move: >-
    Move the server's entry from your `~/.claude.json` to the project's `.mcp.json`.
  resource: Have the server publish its list of asset collections as a resource.

questions:
  - id: works-for-me-1
    points: [2.4.1]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: |-
      The asset server works well for you. A designer on the latest commit says that Claude "can't use the asset database". In her session, the server does not appear in the list of MCP servers at all. In yours it appears in every project that you open.

      What is the fix?
    key: [move]
    why:
      describe: Descriptions matter once the tools are on offer, and hers are not.
      export: >-
        She has no entry to refer to a variable. A missing variable shows up as a listed server that fails.
      move: >-
        A server that follows you between projects is in your user configuration, which no clone receives.
      resource: She is not connected, so she could not read a resource either.
    pivot: The server is absent for her and present everywhere for you.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server

  - id: works-for-me-2
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you. A designer on the latest commit says that Claude "can't use the asset database". In her session the server is listed, but it rejects her as unauthenticated. Its entry sends `Bearer ${ASSET_TOKEN}`, and she has done nothing since cloning.

      What is the fix?
    key: [export]
    why:
      describe: Better wording cannot get a request past authentication.
      export: >-
        The repository carries the variable's name and, by design, not its value. Each person has to supply
        their own.
      move: She can see the server, so the entry is already shared.
      resource: Reading a resource would be rejected in the same way.
    pivot: She has the entry, but nothing supplies its placeholder.
    lesson: mcp-secrets#missing
    facts: [exam.env]
    lab: committed-secret

  - id: works-for-me-3
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you, and you always ask for its tools by name. A designer on the latest commit says that Claude "can't use the asset database". In her session the server is connected. When she asks which levels use a texture, Claude runs Grep over the data files and never calls `asset_refs` ("Gets refs").

      What is the fix?
    key: [describe]
    why:
      describe: >-
        Claude knows what Grep does and has two words on the alternative. Saying that it finds references
        inside binary levels, and what it returns, gives it a reason to switch.
      export: No call has been rejected, because none has been made.
      move: The server is connected in her session, so it has reached her.
      resource: >-
        A list of collections would not tell Claude that this tool answers the question better than Grep.
    pivot: >-
      The server is connected, but Claude prefers a built-in tool unless told otherwise.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design]
    lab: loses-to-grep

  - id: works-for-me-4
    points: [2.4.9, 2.4.4]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you, and you know its collections by heart. A designer on the latest commit says that Claude "can't use the asset database". In her session the server is connected, and Claude picks the right tool. It then spends ten or more calls trying collection names, since nothing lists the sixty that exist.

      What is the fix?
    key: [resource]
    why:
      describe: >-
        The right tool is already being chosen. What Claude lacks is the content, which changes as
        collections are added.
      export: Her calls are getting through. They fail on guessed names.
      move: The server is connected in her session, so it has reached her.
      resource: >-
        A catalogue shows what is there before the first call, so the guessing stops.
    pivot: Claude uses the right tool but has to probe to learn what exists.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]
    lab: catalogue-resource
