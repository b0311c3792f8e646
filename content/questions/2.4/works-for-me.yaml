options:
  describe: Rewrite the descriptions of the server's tools to say what they offer.
  export: Have the designer set a variable in her shell before she starts.
  move: Move the server's entry to a different configuration file.
  resource: Have the server publish its list of asset collections as a resource.

questions:
  - id: works-for-me-1
    points: [2.4.1]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you. Its entry sends `Bearer ${ASSET_TOKEN}`. A designer says that Claude "can't use the asset database", so you compare sessions on the same commit:

      | Session | Servers listed |
      | --- | --- |
      | you, game repo | assets, crashes, wiki |
      | you, your own blog | assets |
      | her, game repo | crashes, wiki |

      Asked which levels use a texture, her Claude runs Grep over the data files and misses most of them. What is the fix?
    key: [move]
    why:
      describe: Descriptions matter once the tools are on offer, and hers are not.
      export: >-
        She has no entry to refer to a variable. A missing variable shows up as a listed server that fails.
      move: >-
        A server that follows you between projects is in your `~/.claude.json`, which no clone receives. It
        belongs in the project's `.mcp.json`.
      resource: She is not connected, so she could not read a resource either.
    pivot: The server is absent for her and present everywhere for you.
    today: >-
      There are three scopes, and `claude mcp add` defaults to local, which is private. It takes `--scope
      project` to write the entry to `.mcp.json`.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server
    preset: question-works-for-me

  - id: works-for-me-2
    points: [2.4.2, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you. Its entry sends `Bearer ${ASSET_TOKEN}`. A designer says that Claude "can't use the asset database", so you compare sessions on the same commit:

      | Session | Servers listed |
      | --- | --- |
      | you, game repo | assets, crashes, wiki |
      | you, your own blog | none |
      | her, game repo | assets (401), crashes, wiki |

      Asked which levels use a texture, her Claude runs Grep over the data files and misses most of them. What is the fix?
    key: [export]
    why:
      describe: >-
        Better wording cannot get a request past authentication. It is the fix when a connected tool is
        passed over.
      export: >-
        The repository carries the variable's name and, by design, not its value. Each person has to supply
        their own.
      move: She can see the server, so the entry is already shared.
      resource: Reading a resource would be rejected in the same way.
    pivot: She has the entry, and the server does not accept her credential.
    today: >-
      An unset variable does not stop the entry from loading. Claude Code sends the placeholder's own text,
      hence the 401, and `claude mcp list` warns of it.
    lesson: mcp-secrets#missing
    facts: [exam.env, mcp.env.missing]
    lab: committed-secret
    preset: question-works-for-me

  - id: works-for-me-3
    points: [2.4.7]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you. Its entry sends `Bearer ${ASSET_TOKEN}`. A designer says that Claude "can't use the asset database", so you watch her screen:

      ```text
      "Which levels use the mossy wall texture?"
        Grep "mossy" -> 2 files
      "Call asset_refs on it."
        asset_refs("mossy_wall") -> 19 levels
      ```

      The second message was your suggestion, and is how you always ask. Most levels are binary files. What is the fix?
    key: [describe]
    why:
      describe: >-
        The tool works when named, so Claude lacks a reason to choose it. Saying that it finds references
        inside binary levels, and what it returns, supplies one.
      export: >-
        Her call was answered, so her token is in place. A missing token shows as a 401.
      move: >-
        The server is connected in her session, so it has reached her. Move an entry when a colleague does
        not see the server at all.
      resource: >-
        A list of collections would not tell Claude that this tool answers the question better than Grep.
    pivot: >-
      The server is connected, but Claude prefers a built-in tool unless told otherwise.
    today: >-
      By default Claude Code now starts with only an MCP tool's name and its server's instructions, so make
      the case there too. On macOS, Linux and WSL, the rival is usually `grep` run through Bash.
    lesson: mcp-adoption#versus-built-ins
    facts: [api.tool.design, mcp.deferred, exam.search]
    lab: loses-to-grep

  - id: works-for-me-4
    points: [2.4.9, 2.4.4]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The asset server works well for you. Its entry sends `Bearer ${ASSET_TOKEN}`. A designer says that Claude "can't use the asset database", so you watch her screen:

      ```text
      "Find me a mossy wall texture."
        search_assets("textures", "mossy") -> no such set
        search_assets("walls", "mossy") -> no such set
        … eight more
        search_assets("env_ruin", "mossy") -> 3 assets
      ```

      You know the sixty collections by heart, and artists add more each week. What is the fix?
    key: [resource]
    why:
      describe: >-
        The right tool is already being chosen. What Claude lacks is the content, which changes as
        collections are added.
      export: Her calls are getting through. They fail on guessed names.
      move: >-
        The server is connected in her session, so it has reached her. Move an entry when a colleague does
        not see the server at all.
      resource: >-
        A catalogue shows what is there before the first call, so the guessing stops.
    pivot: Claude uses the right tool but has to probe to learn what exists.
    today: >-
      Publishing a resource puts nothing in the context. It helps once the application attaches it, a user
      mentions it or the agent reads it, so point to it from a tool's description.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources]
    lab: catalogue-resource
