title: Who sees which MCP server
summary: Three scopes, two people and two projects. Move an entry, unset a variable or paste a token, and see what each session loads.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "tracker": {
            "type": "http",
            "url": "${TRACKER_URL:-https://tracker.example.com}/mcp",
            "headers": { "Authorization": "Bearer ${TRACKER_TOKEN}" }
          },
          "orders-db": {
            "command": "node",
            "args": ["tools/orders-db.js"],
            "env": { "DATABASE_URL": "${ORDERS_DB_URL}" }
          }
        }
      }
    userFile: |
      {
        "mcpServers": {
          "notes": { "command": "node", "args": ["/home/you/notes/server.js"] }
        }
      }
    commands: |
      claude mcp add --transport http tracker https://staging.example.com/mcp
    env: |
      TRACKER_TOKEN=trk-yours-51c2
      ORDERS_DB_URL=postgres://localhost/orders
    teammateEnv: |
      TRACKER_TOKEN=trk-theirs-90ab
    approved: [tracker, orders-db]
    teammateApproved: [tracker]
