reserve: true
options:
  demote: Keep the entry in your `~/.claude.json`, and nowhere else.
  memory: Keep the entry in the project's `CLAUDE.md`, and nowhere else.
  promote: Keep the entry in the project's `.mcp.json`, and nowhere else.
  readme: Keep the entry in the project's README, for each person to copy.

questions:
  - id: validation-server-1
    points: [2.4.1]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      You wrote a record-validation server, which now lives in the repository and needs no credentials. Its entry has been passed round in chat, and the team's review checklist has started to depend on it. A survey of the eight laptops finds:

      | Configuration | Laptops |
      | --- | --- |
      | `--rules marc21-2026` | 3 |
      | `--rules marc21-2024` | 3 |
      | none (both are new starters) | 2 |

      Two reviewers have just disagreed about whether a record is valid. The rule set will change again in spring. What should you do?
    key: [promote]
    why:
      demote: >-
        It would go on working for you, and the other seven would stay as they are. That is the place for a
        private or unfinished server.
      memory: >-
        `CLAUDE.md` gives Claude instructions. It does not connect servers.
      promote: >-
        Project configuration is versioned with the code, so everyone gets the server and each later change
        to it.
      readme: >-
        Eight copies would have to be made by hand, and would drift when the settings change.
    pivot: A private server has become a team standard.
    today: >-
      There are three scopes, and `claude mcp add` defaults to local, which is private. It takes `--scope
      project` to write the entry to `.mcp.json`.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]

  - id: validation-server-2
    points: [2.4.6]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      You are writing a record-validation server, and change its arguments most days. It needs no credentials. Its entry was passed round last week, and reads:

      ```json
      "validate": {
        "command": "node",
        "args": ["/home/sam/scratch/validate.js"]
      }
      ```

      Seven colleagues now see it fail to start in every session. One says that he might like it once it is finished, and you want to go on using it meanwhile. What should you do?
    key: [demote]
    why:
      demote: >-
        An experiment belongs in your own configuration, where it affects nobody else.
      memory: >-
        `CLAUDE.md` gives Claude instructions. It does not connect servers, so you would lose it too.
      promote: >-
        Everyone would get an entry that points at a folder on your laptop. Promote it when it is finished
        and shared.
      readme: Nobody else can run the server, so there is nothing for them to copy.
    pivot: An unfinished personal server has reached the team.
    today: >-
      `~/.claude.json` holds two private scopes: local, the default, for one project, and user, for all of
      yours. Either suits a trial.
    lesson: mcp-scopes#scopes
    facts: [exam.scopes]
