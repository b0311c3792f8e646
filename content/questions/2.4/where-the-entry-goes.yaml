options:
  project-literal: In the project's `.mcp.json`, with the value written into the entry
  project-var: >-
    In the project's `.mcp.json`, with the value read from an environment variable
  user-literal: In your `~/.claude.json`, with the value written into the entry
  user-var: >-
    In your `~/.claude.json`, with the value read from an environment variable

questions:
  - id: where-the-entry-goes-1
    points: [2.4.5, 2.4.1, 2.4.2]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      Every engineer should get the issue-tracker server from a fresh clone. Its entry needs one value: an API token, which each engineer is issued personally.

      Where should the server be configured, and how?
    key: [project-var]
    why:
      project-literal: >-
        One person's token would be committed for everyone, contractors included. Literals suit values that
        are shared and harmless.
      project-var: >-
        The entry travels with the repository, and each person's token is filled in on their own machine.
      user-literal: >-
        Nobody else gets the server, so thirty people would each set it up by hand.
      user-var: >-
        The token is safe, but a fresh clone has no server. This suits a server that only you use.
    pivot: Everyone needs the server, and the value is a personal secret.
    lesson: mcp-secrets#expansion
    facts: [exam.env, exam.scopes]
    lab: committed-secret

  - id: where-the-entry-goes-2
    points: [2.4.1, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      Every engineer should get the documentation server from a fresh clone, with no further set-up on their machine. Its entry needs one value: the name of a public documentation index, which is the same for everybody.

      Where should the server be configured, and how?
    key: [project-literal]
    why:
      project-literal: >-
        Nothing here needs protecting or varying, so the committed entry can be complete.
      project-var: >-
        Every engineer would have to set a variable to hide something that is public. Variables are for
        secrets and values that differ by person.
      user-literal: >-
        It would work for you alone. Your home directory is not part of the repository.
      user-var: A clone would bring neither the server nor the value.
    pivot: Everyone needs the server, and the value is shared and not secret.
    lesson: mcp-scopes#entries
    facts: [exam.scopes, mcp.config]
    lab: invisible-server

  - id: where-the-entry-goes-3
    points: [2.4.6, 2.4.2]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You are trying out a profiling server that the team has not adopted. Its entry needs one value: a token that your password manager renews and exports to your shell each morning, and that company policy forbids saving in any file.

      Where should the server be configured, and how?
    key: [user-var]
    why:
      project-literal: This shares an unadopted server and commits a token as well.
      project-var: >-
        The token is handled well, but everyone would be offered your experiment.
      user-literal: >-
        The scope is right, but the token would be saved in a file, and would be stale tomorrow.
      user-var: >-
        Personal configuration keeps the trial to you, and the placeholder picks up each day's token without
        storing it.
    pivot: The server is your own experiment, and its token may not be stored.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes, mcp.env.expand]
    lab: invisible-server

  - id: where-the-entry-goes-4
    points: [2.4.6, 2.4.1]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You want a server for your own notes in every repository that you work in, including sessions launched without your shell's environment. Its entry needs one value: the path of your notes folder, which never changes.

      Where should the server be configured, and how?
    key: [user-literal]
    why:
      project-literal: Colleagues would get a server that points at a folder on your laptop.
      project-var: >-
        That reaches one repository and all your colleagues, which is the reverse of what you want.
      user-literal: >-
        User configuration follows you between projects, and a plain value depends on nothing else.
      user-var: >-
        The scope is right, but the variable would be missing in some sessions, and a path needs no hiding.
    pivot: The server is personal, and its value is fixed and harmless.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server
