options:
  all: The tools of the tracker, database and notes servers
  notes: The tools of the notes server
  team: The tools of the tracker and database servers
  tracker: The tools of the tracker server

questions:
  - id: servers-in-session-1
    points: [2.4.3, 2.4.1]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      The monorepo's `.mcp.json` lists a tracker server and then a database server. Priya's `~/.claude.json` has a notes server at user scope. All are approved and healthy. Priya opens the monorepo and asks about a tracker issue.

      Which MCP tools can Claude use in that session?
    key: [all]
    why:
      all: >-
        Tools are discovered from every configured server on connecting, and the scopes add together.
      notes: >-
        Her own configuration does not displace the project's. This is what she has in other repositories.
      team: >-
        Project configuration does not displace her own. This is what a colleague would have.
      tracker: >-
        Claude does not connect to one server at a time according to the question.
    pivot: It is Priya's session, in the monorepo.
    today: >-
      All of these tools are reachable, but Claude Code now loads their full definitions on demand.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery, exam.scopes]
    lab: invisible-server
    preset: question-servers-in-session

  - id: servers-in-session-2
    points: [2.4.3, 2.4.6]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      The monorepo's `.mcp.json` lists a tracker server and then a database server. Priya's `~/.claude.json` has a notes server at user scope. All are approved and healthy. Tom, who has configured nothing himself, checks out Priya's branch on his own laptop and asks about a tracker issue.

      Which MCP tools can Claude use in that session?
    key: [team]
    why:
      all: >-
        The notes server is in Priya's home directory, and no branch carries it.
      notes: >-
        That is the one server that he cannot have. User scope is broad across Priya's projects, and reaches
        no other person.
      team: >-
        He gets what is committed, and both servers are available at once whatever he asks about.
      tracker: >-
        Neither the question nor the order of entries limits which servers connect.
    pivot: It is a colleague's session, in the monorepo.
    today: >-
      All of these tools are reachable, but Claude Code now loads their full definitions on demand.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery, exam.scopes]
    lab: invisible-server
    preset: question-servers-in-session

  - id: servers-in-session-3
    points: [2.4.6, 2.4.3]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      The monorepo's `.mcp.json` lists a tracker server and then a database server. Priya's `~/.claude.json` has a notes server at user scope. All are approved and healthy. Priya opens an unrelated repository that has no MCP configuration, and asks about a tracker issue.

      Which MCP tools can Claude use in that session?
    key: [notes]
    why:
      all: >-
        Having used the project's servers before does not carry them into other repositories.
      notes: >-
        User scope applies in all her projects, and project scope only in its own.
      team: >-
        Those belong to the monorepo, and this leaves out the one server that follows her.
      tracker: Asking about a system does not connect its server.
    pivot: It is Priya's session, in a different repository.
    today: >-
      `~/.claude.json` holds two scopes. Only user scope follows a person into every repository, and it
      takes `--scope user`, because the default is local.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server
    preset: question-servers-in-session
