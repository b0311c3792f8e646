title: An asset server that only you have
summary: Move the entry to the project, and then see what the designer still lacks.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "crashes": {
            "command": "crashes-mcp"
          },
          "wiki": {
            "command": "wiki-mcp"
          }
        }
      }
    userFile: |
      {
        "mcpServers": {
          "assets": {
            "type": "http",
            "url": "https://assets.example/mcp",
            "headers": {
              "Authorization": "Bearer ${ASSET_TOKEN}"
            }
          }
        }
      }
    env: |
      ASSET_TOKEN=yours
    approved: [crashes, wiki, assets]
    teammateApproved: [crashes, wiki, assets]
