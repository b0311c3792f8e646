title: One name at two scopes
summary: >-
  Your command hides the shared entry, header and all. Add -s user to it, and see which wins then.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "rates": {
            "type": "http",
            "url": "https://prod.example/mcp",
            "headers": {
              "X-Team": "freight"
            }
          }
        }
      }
    commands: |
      claude mcp add -t http rates https://staging.example/mcp
    approved: [rates]
    teammateApproved: [rates]
