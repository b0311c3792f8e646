options:
  everyone: >-
    In each engineer's `~/.claude.json`, with the value written into the entry
  project-literal: In the project's `.mcp.json`, with the value written into the entry
  project-var: >-
    In the project's `.mcp.json`, with the value read from an environment variable
  user-literal: In your own `~/.claude.json`, with the value written into the entry

questions:
  - id: where-the-entry-goes-1
    points: [2.4.5, 2.4.1, 2.4.2]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      You have been trying an issue-tracker server, and the team has voted to use it for all work on the monorepo. New engineers should have it from a fresh clone, and its address will change when the tracker moves next quarter. Your working entry has one value that you are unsure about:

      ```json
      "headers": {"X-Api-Key": "trk_8f2a91c4"}
      ```

      The tracker shows your name beside anything done with that value. Where should the server be configured, and how?
    key: [project-var]
    why:
      everyone: >-
        Each person would have their own token, but a clone brings no server, and thirty copies would need
        editing next quarter.
      project-literal: >-
        One person's token would be committed for everyone, contractors included. Literals suit values that
        are shared and harmless.
      project-var: >-
        The entry travels with the repository, and each person's token is filled in on their own machine.
      user-literal: Nobody else gets the server. This suits one that only you use.
    pivot: Everyone needs the server, and the value is a personal secret.
    today: >-
      Placeholders work as the guide says, with a trap: if the variable is unset and has no default, Claude
      Code only warns, and uses the placeholder's own text as the value.
    lesson: mcp-secrets#expansion
    facts: [exam.env, exam.scopes]
    lab: committed-secret

  - id: where-the-entry-goes-2
    points: [2.4.1, 2.4.5]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      You have been trying a documentation server, and the team has voted to use it for all work on the monorepo. New engineers should have it from a fresh clone, with nothing else to do. Your working entry has one value that you are unsure about:

      ```json
      "env": {"INDEX_KEY": "longhaul-public-docs"}
      ```

      The same value appears in the address of the company's public help site, and selects which pages to search. Where should the server be configured, and how?
    key: [project-literal]
    why:
      everyone: >-
        A clone would bring nothing, and thirty people would each set it up by hand.
      project-literal: >-
        Despite its name, this key is a public identifier that is the same for all, so the committed entry
        can be complete.
      project-var: >-
        Every engineer would have to set a variable to hide something that is public. Variables are for
        secrets and values that differ by person.
      user-literal: >-
        It would work for you alone. Your home directory is not part of the repository.
    pivot: Everyone needs the server, and the value is shared and not secret.
    today: >-
      There are three scopes, and `claude mcp add` defaults to local, which is private. It takes `--scope
      project` to write the entry to `.mcp.json`.
    lesson: mcp-scopes#entries
    facts: [exam.scopes, mcp.config]
    lab: invisible-server

  - id: where-the-entry-goes-3
    points: [2.4.1, 2.4.6]
    frame: exam
    difficulty: 3
    scenario: freight-platform
    stem: |-
      All thirty engineers want a server that searches the staff handbook, whatever they are working on. Much of their time goes on customers' repositories and open-source projects, to which Longhaul cannot add files. IT can run a set-up script on every laptop. The entry has one value:

      ```json
      "env": {"HANDBOOK": "engineering"}
      ```

      Where should the server be configured, and how?
    key: [everyone]
    why:
      everyone: >-
        Project configuration reaches one repository. User configuration follows a person into all of them,
        so each person needs the entry. The guide's rule that team servers go in `.mcp.json` assumes a
        repository that the team controls.
      project-literal: >-
        This is the usual home for a shared server, but it would be missing in every other repository.
      project-var: >-
        It would be missing in every other repository, and the value needs no hiding.
      user-literal: The scope is right, but it reaches only you.
    pivot: >-
      Everyone needs the server, in repositories that the team does not control.
    today: >-
      `~/.claude.json` holds two scopes. Only user scope follows a person into every repository, and it
      takes `--scope user`, because the default is local.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server

  - id: where-the-entry-goes-4
    points: [2.4.6, 2.4.1]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      You have found a profiling server that may help with a slow query in the monorepo. Two colleagues have said that it sounds interesting, and the team will discuss it next month if you still like it. Your working entry has one value that you are unsure about:

      ```json
      "args": ["--output", "/home/you/profiles"]
      ```

      Where should the server be configured for now, and how?
    key: [user-literal]
    why:
      everyone: >-
        That installs an experiment for thirty people who have not agreed to it.
      project-literal: Colleagues would get a server that points at a folder on your laptop.
      project-var: >-
        A variable would deal with the path, but everyone would be offered a server that the team has not
        adopted.
      user-literal: >-
        A trial belongs in your own configuration, where your own path does no harm.
    pivot: The server is your own experiment.
    today: >-
      `~/.claude.json` holds two private scopes: local, the default, for one project, and user, for all of
      yours. Either suits a trial.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
    lab: invisible-server
