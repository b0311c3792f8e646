title: Two shared servers and a personal one
summary: You are Priya, and your teammate is Tom. Compare what each session loads.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "tracker": {
            "command": "tracker-mcp"
          },
          "database": {
            "command": "database-mcp"
          }
        }
      }
    userFile: |
      {
        "mcpServers": {
          "notes": {
            "command": "notes-mcp"
          }
        }
      }
    approved: [tracker, database]
    teammateApproved: [tracker, database]
