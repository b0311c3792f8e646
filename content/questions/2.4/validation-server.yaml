reserve: true
options:
  demote: Take the entry out of `.mcp.json`, and add it to `~/.claude.json`.
  memory: Describe the server in `CLAUDE.md`, and commit that.
  promote: Add the entry to `.mcp.json`, and commit it.
  readme: Describe the entry in the README, for each person to copy.

questions:
  - id: validation-server-1
    points: [2.4.1]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      You have used a record-validation server privately for a month, and the team has now agreed that
      everybody should have it, with the same settings as they change over time. It needs no credentials.
      What should you do?
    key: [promote]
    why:
      demote: That is the direction for a server that should be private.
      memory: >-
        `CLAUDE.md` gives Claude instructions. It does not connect servers.
      promote: >-
        Project configuration is versioned with the code, so everyone gets the server and each later change
        to it.
      readme: >-
        Eight copies would have to be made by hand, and would drift when the settings change.
    pivot: A private server has become a team standard.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]

  - id: validation-server-2
    points: [2.4.6]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      Last week you set up a record-validation server that you are still writing, and which runs from a
      folder on your laptop. Since pulling your last commit, your colleagues see it fail to start in every
      session. You want to go on using it. What should you do?
    key: [demote]
    why:
      demote: >-
        An experiment belongs in your own configuration, where it affects nobody else.
      memory: A note does not stop a configured server from being started.
      promote: That is where it is already, and why your colleagues see it.
      readme: >-
        The committed entry would go on failing, and nobody else can run the server anyway.
    pivot: An unfinished personal server has reached the team.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
