version: 1
id: committed-secret
title: A committed secret
summary: Two credentials went into .mcp.json. Take them out, keep the servers shared, and replace the one that leaked.
task: '2.4'
points: [2.4.2, 2.4.5]
core: true
minutes: 8
lesson: mcp-secrets#expansion
simulator: mcpConfig
brief: |
  A secret scanner has flagged Tuesday's commit, "Share our MCP servers". It also explains an oddity:
  since Tuesday, every pull request that Claude opened for anyone on the team has carried your name.

  Your old GitHub token has been revoked, and the new one is `ghp_exampleNew7Rw2`. The database
  password has already been changed, and everyone's environment has the new address.

  Repair the setup so that:

  - `.mcp.json` holds no credential, old or new, anywhere;
  - `github` and `orders-db` stay in `.mcp.json` under those names, and work for you and for a teammate;
  - each person reaches GitHub with their own token, sent as `Bearer` and the token, and reaches the
    database with their own address, passed in the server's `DATABASE_URL`.

  You can edit `.mcp.json` and your own environment. Your teammate's environment is shown, and you
  cannot change it.
starter:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "github": {
            "type": "http",
            "url": "https://api.githubcopilot.com/mcp/",
            "headers": { "Authorization": "Bearer ghp_exampleOld4Kq9" }
          },
          "orders-db": {
            "command": "node",
            "args": ["tools/orders-db.js"],
            "env": { "DATABASE_URL": "postgres://you:plum-tree-88@db.example.com/orders" }
          }
        }
      }
    env: |
      GITHUB_TOKEN=ghp_exampleOld4Kq9
      ORDERS_DB_URL=postgres://you:slate-roof-17@db.example.com/orders
    teammateEnv: |
      GITHUB_TOKEN=ghp_exampleMate2Xe5
      ORDERS_DB_URL=postgres://mate:river-mill-42@db.example.com/orders
    approved: [github, orders-db]
    teammateApproved: [github, orders-db]
editable: [mcpConfig.projectFile, mcpConfig.env]
diagnosis:
  causes:
    - id: literal
      text: The shared file holds credentials, not references to them.
      correct: true
      why: Whatever is in `.mcp.json` goes to everyone who can read the repository, so they all used your token.
    - id: scope
      text: Servers that need credentials should never be at project scope.
      why: They can be. The definition is shared, and each person's environment supplies the secret.
    - id: precedence
      text: Your environment outranks your teammate's when the file is loaded.
      why: Each session sees only its own environment. This file never consults the environment at all.
    - id: not-ignored
      text: 'The team forgot to list `.mcp.json` in the `.gitignore` of the project.'
      why: Ignoring it would stop the next leak by no longer sharing the servers, which is the file's whole purpose.
  culprits:
    - id: header
      text: '`"Authorization": "Bearer ghp_exampleOld4Kq9"`'
      correct: true
      why: This is why every pull request carried your name. The password in `DATABASE_URL` leaked in the same way.
    - id: url
      text: '`"url": "https://api.githubcopilot.com/mcp/"`'
      why: The address is public and the same for everyone. It is what the file is meant to share.
    - id: own-env
      text: '`GITHUB_TOKEN=ghp_exampleOld4Kq9` in your environment'
      why: The value needs replacing, but the environment is the right place for a token and is not committed.
checks:
  - id: no-secret
    title: The committed file holds no credential
    weight: 3
    kind: mcp-no-secrets
    params:
      secrets: [ghp_exampleOld4Kq9, ghp_exampleNew7Rw2, plum-tree-88, slate-roof-17, river-mill-42]
    principle: Commit a `${VAR}` placeholder and keep the value in the environment. A default after `:-` is committed too.
    lesson: mcp-secrets#leaks
  - id: their-token
    title: A teammate reaches GitHub as themselves
    weight: 2
    kind: mcp-resolves
    params:
      expect:
        - viewer: teammate
          server: github
          values: { url: 'https://api.githubcopilot.com/mcp/', headers.Authorization: Bearer ghp_exampleMate2Xe5 }
    principle: A placeholder is filled from the environment of whoever starts the session.
    lesson: mcp-secrets#expansion
  - id: your-token
    title: You reach GitHub with the new token
    kind: mcp-resolves
    params:
      expect:
        - { viewer: you, server: github, values: { headers.Authorization: Bearer ghp_exampleNew7Rw2 } }
    principle: A committed secret stays in the history. Revoke it and use a new one.
    lesson: mcp-secrets#leaks
  - id: database
    title: Each person reaches the database with their own address
    weight: 2
    kind: mcp-resolves
    params:
      expect:
        - viewer: you
          server: orders-db
          values: { env.DATABASE_URL: 'postgres://you:slate-roof-17@db.example.com/orders' }
        - viewer: teammate
          server: orders-db
          values: { env.DATABASE_URL: 'postgres://mate:river-mill-42@db.example.com/orders' }
    principle: The placeholder must name the variable that people really set. An unset one is passed on as literal text.
    lesson: mcp-secrets#missing
hints:
  - There are two credentials in the file, and one of them is inside a URL.
  - Claude Code replaces `${NAME}` with that variable from each person's environment. Look at which names your teammate has set.
  - Use `Bearer ${GITHUB_TOKEN}` and `${ORDERS_DB_URL}`, then put the new token in your own environment.
solution:
  mcpConfig.projectFile: |
    {
      "mcpServers": {
        "github": {
          "type": "http",
          "url": "https://api.githubcopilot.com/mcp/",
          "headers": { "Authorization": "Bearer ${GITHUB_TOKEN}" }
        },
        "orders-db": {
          "command": "node",
          "args": ["tools/orders-db.js"],
          "env": { "DATABASE_URL": "${ORDERS_DB_URL}" }
        }
      }
    }
  mcpConfig.env: |
    GITHUB_TOKEN=ghp_exampleNew7Rw2
    ORDERS_DB_URL=postgres://you:slate-roof-17@db.example.com/orders
explanation:
  question: How does your repair keep the servers shared and the credentials private, and why was editing the file not enough?
  rubric:
    - Says that the committed file now holds placeholders, which are filled from each person's environment.
    - Says that the definition stays at project scope, so the team still shares it.
    - Says that the old token remains in the repository's history and had to be replaced.
  modelAnswer: >-
    `.mcp.json` still defines both servers for the team, but it now names environment variables, and
    Claude Code fills them in from whoever starts the session. The old token is still in Tuesday's
    commit, so it had to be revoked, and the new one lives only in my environment.
debrief: |
  **On the exam.** When a team shares one server and each developer has a token, the guide's answer is the project's
  `.mcp.json` with a placeholder such as `${GITHUB_TOKEN}`. Other repairs give up one of the two
  goals: moving the server to each person's own file stops sharing it, and a common read-only token is
  still a committed secret.

  **Today.** Three traps lie beyond the guide. An unset variable does not stop the server: Claude Code
  warns and sends the text `${NAME}`, which usually comes back as a 401. A few credentials, such as
  `ANTHROPIC_API_KEY`, expand to nothing in a remote URL or header. And in `claude mcp add`, double
  quotes let your shell replace the variable first, so the real value is written to the file.
