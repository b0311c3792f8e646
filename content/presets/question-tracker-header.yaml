title: A placeholder in a shell's syntax
summary: >-
  The header is sent as it is written. Add the braces, and then try each of the two variables.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "tracker": {
            "type": "http",
            "url": "https://tracker.example/mcp",
            "headers": {
              "Authorization": "Bearer $TRACKER_TOKEN"
            }
          }
        }
      }
    env: |
      TRACKER_TOKEN=yours
      TRACKER_BOT_TOKEN=shared
    teammateEnv: |
      TRACKER_TOKEN=theirs
      TRACKER_BOT_TOKEN=shared
    approved: [tracker]
    teammateApproved: [tracker]
