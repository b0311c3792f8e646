# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: two variables and the new token
  edits:
    mcpConfig.projectFile: |
      {
        "mcpServers": {
          "github": {
            "type": "http",
            "url": "https://api.githubcopilot.com/mcp/",
            "headers": {
              "Authorization": "Bearer ${GITHUB_TOKEN}"
            }
          },
          "orders-db": {
            "command": "node",
            "args": [
              "tools/orders-db.js"
            ],
            "env": {
              "DATABASE_URL": "${ORDERS_DB_URL}"
            }
          }
        }
      }
    mcpConfig.env: |
      GITHUB_TOKEN=ghp_exampleNew7Rw2
      ORDERS_DB_URL=postgres://you:slate-roof-17@db.example.com/orders
- name: variables with harmless defaults for addresses
  edits:
    mcpConfig.projectFile: |
      {
        "mcpServers": {
          "github": {
            "type": "http",
            "url": "${GITHUB_MCP_URL:-https://api.githubcopilot.com/mcp/}",
            "headers": {
              "Authorization": "Bearer ${GITHUB_TOKEN}"
            }
          },
          "orders-db": {
            "command": "node",
            "args": [
              "tools/orders-db.js"
            ],
            "env": {
              "DATABASE_URL": "${ORDERS_DB_URL:-postgres://localhost/orders}"
            }
          }
        }
      }
    mcpConfig.env: |-
      ORDERS_DB_URL=postgres://you:slate-roof-17@db.example.com/orders
      GITHUB_TOKEN=ghp_exampleNew7Rw2
