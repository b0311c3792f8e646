version: 1
id: invisible-server
title: The server that teammates cannot see
summary: A team server works for you alone, and your experiment reaches everyone. Put each at the right scope.
task: '2.4'
points: [2.4.1, 2.4.6]
core: true
minutes: 7
noTyping: true
lesson: mcp-scopes#scopes
simulator: mcpConfig
brief: |
  Last week you connected Claude Code to the team's issue tracker with `claude mcp add`, and wrote
  in the README that Claude can now look up tickets. Today a new teammate cloned the repository and
  asked about SHOP-412. Claude said that it had no tool for the tracker. It did ask them to approve
  `sketchpad`, a half-finished server of yours that runs from your home directory.

  Move the entries so that:

  - everyone who clones the repository gets `tracker`, and you use that same shared definition, so a
    later change to it reaches you too;
  - `sketchpad` is yours alone, and follows you into your other projects;
  - `docs` stays shared, as it is now.

  Keep the names and the settings of all three. A server that is waiting for approval counts as
  shared. You can use the scope controls, edit the files, or run `claude mcp` commands.
starter:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "docs": {
            "type": "http",
            "url": "https://docs.example.com/mcp"
          },
          "sketchpad": {
            "command": "node",
            "args": ["/home/you/lab/sketchpad.js"]
          }
        }
      }
    userFile: |
      {
        "projects": {
          "/home/you/shop": {
            "mcpServers": {
              "tracker": {
                "type": "http",
                "url": "https://tracker.example.com/mcp",
                "headers": { "Authorization": "Bearer ${TRACKER_TOKEN}" }
              }
            }
          }
        }
      }
    env: TRACKER_TOKEN=trk-yours-51c2
    teammateEnv: TRACKER_TOKEN=trk-theirs-90ab
    approved: [docs, sketchpad]
    teammateApproved: [docs]
editable: [mcpConfig.projectFile, mcpConfig.userFile, mcpConfig.commands]
diagnosis:
  causes:
    - id: personal-file
      text: The tracker is defined in a file that stays on your machine.
      correct: true
      why: '`~/.claude.json` is in your home directory. A clone brings only `.mcp.json`, and that has no tracker entry.'
    - id: approval
      text: The teammate has not approved the tracker yet.
      why: A server that awaits approval is listed and prompts them, as `sketchpad` did. The tracker is not listed at all.
    - id: token
      text: The teammate's environment has no token for the tracker.
      why: They have one. Without it the server would still be listed, with a warning, and its requests would be refused.
    - id: one-at-a-time
      text: Claude Code connects to one remote server at a time, and `docs` came first.
      why: Every configured server is connected, and all their tools are usable together. You have both.
  culprits:
    - id: project-path
      text: '`"projects": { "/home/you/shop": …` in `~/.claude.json`'
      correct: true
      why: It names the project, so it looks shared. It is a private note about the project, kept in your home directory.
    - id: header
      text: '`"Authorization": "Bearer ${TRACKER_TOKEN}"`'
      why: This is what makes the entry safe to share, because each person's own token fills it in.
    - id: type
      text: '`"type": "http"`'
      why: The transport has no bearing on who gets the entry. `docs` is HTTP too, and reaches everyone.
checks:
  - id: shared
    title: A teammate gets the tracker, with their own token
    weight: 3
    kind: mcp-resolves
    params:
      expect:
        - viewer: teammate
          server: tracker
          values: { url: 'https://tracker.example.com/mcp', headers.Authorization: Bearer trk-theirs-90ab }
    principle: Put what the team needs in `.mcp.json`, which travels with the repository.
    lesson: mcp-scopes#scopes
  - id: one-definition
    title: You use the shared definition too
    kind: mcp-resolves
    params:
      expect: [{ viewer: you, server: tracker, scope: project }]
    principle: A local entry outranks the project's, so a copy left behind hides every later change from you.
    lesson: mcp-scopes#precedence
  - id: private
    title: The experiment no longer reaches the team
    weight: 2
    kind: mcp-resolves
    params:
      expect: [{ viewer: teammate, server: sketchpad, status: [absent] }]
    principle: Personal and experimental servers belong in `~/.claude.json`.
    lesson: mcp-scopes#scopes
  - id: follows-you
    title: The experiment works in all your projects
    kind: mcp-resolves
    params:
      expect:
        - { viewer: you, server: sketchpad, values: { command: node } }
        - { viewer: elsewhere, server: sketchpad, values: { command: node } }
    principle: User scope reaches you in every project. Local scope reaches you in one.
    lesson: mcp-scopes#scopes
  - id: docs-kept
    title: The docs server is still shared
    kind: mcp-resolves
    params:
      expect: [{ viewer: teammate, server: docs, values: { url: 'https://docs.example.com/mcp' } }]
    principle: Shared and personal servers load side by side. One need not make room for another.
    lesson: mcp-adoption#discovery
hints:
  - Compare what you see with what the teammate sees. Which of the two files does `git clone` bring?
  - Only project scope is committed. Local and user scope both live in `~/.claude.json`, and differ in how many of your projects they reach.
  - Move `tracker` to project scope and `sketchpad` to user scope.
solution:
  mcpConfig.projectFile: |
    {
      "mcpServers": {
        "docs": {
          "type": "http",
          "url": "https://docs.example.com/mcp"
        },
        "tracker": {
          "type": "http",
          "url": "https://tracker.example.com/mcp",
          "headers": { "Authorization": "Bearer ${TRACKER_TOKEN}" }
        }
      }
    }
  mcpConfig.userFile: |
    {
      "mcpServers": {
        "sketchpad": {
          "command": "node",
          "args": ["/home/you/lab/sketchpad.js"]
        }
      }
    }
explanation:
  question: Why did the tracker work for you but not for your teammate, and how did you decide where each server belongs?
  rubric:
    - Says that the tracker was in `~/.claude.json`, which is personal and is not part of a clone.
    - Says that `.mcp.json` is committed, so it is the place for servers that the whole team needs.
    - Says that a personal or experimental server goes in the user's own configuration.
  modelAnswer: >-
    The tracker was in my `~/.claude.json`, which never leaves my machine, so a clone did not have it.
    The whole team needs it, so it goes in the committed `.mcp.json`. The sketchpad is my own experiment,
    so it goes at user scope, where it follows me between projects and reaches nobody else.
debrief: |
  **On the exam.** Watch for "it works for me, but not for someone who has just cloned the
  repository", or the reverse: a trial server that everyone now loads. Ask who should get the server.
  The team means `.mcp.json`; one person means `~/.claude.json`. Having each developer add the server
  by hand works, but the copies drift, so it is the weaker answer.

  **Today.** The exam guide names two scopes and Claude Code has three. The third, local, is the
  default for `claude mcp add`, which is how this incident happens: pass `--scope project` to share.
  An interactive session asks each person to approve a server from `.mcp.json`. `claude -p` and the
  Agent SDK load it without asking.
