sound:
  - name: exports, and empty defaults
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer ${GITHUB_TOKEN:-}"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL:-}"}}
        }}
      mcpConfig.env: &rotated |
        export GITHUB_TOKEN="ghp_exampleNew7Rw2"
        export ORDERS_DB_URL='postgres://you:slate-roof-17@db.example.com/orders'
nearMisses:
  - name: the new token in the file
    fails: [no-secret, their-token]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer ghp_exampleNew7Rw2"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL}"}}
        }}
      mcpConfig.env: *rotated
  - name: the token as a default
    fails: [no-secret]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer ${GITHUB_TOKEN:-ghp_exampleNew7Rw2}"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL}"}}
        }}
      mcpConfig.env: *rotated
  - name: a variable without braces
    fails: [their-token, your-token]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer $GITHUB_TOKEN"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL}"}}
        }}
      mcpConfig.env: *rotated
  - name: a variable that nobody sets
    fails: [database]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer ${GITHUB_TOKEN}"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${DATABASE_URL}"}}
        }}
      mcpConfig.env: *rotated
  - name: the revoked token kept
    fails: [your-token]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "github": {"type": "http", "url": "https://api.githubcopilot.com/mcp/", "headers": {"Authorization": "Bearer ${GITHUB_TOKEN}"}},
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL}"}}
        }}
  - name: deleting the server
    fails: [their-token]
    edits:
      mcpConfig.projectFile: |
        {"mcpServers": {
          "orders-db": {"command": "node", "args": ["tools/orders-db.js"], "env": {"DATABASE_URL": "${ORDERS_DB_URL}"}}
        }}
      mcpConfig.env: *rotated
