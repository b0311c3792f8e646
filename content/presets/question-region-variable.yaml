title: Unset, empty or defaulted
summary: >-
  The variable is unset for you and empty for your teammate. Compare the placeholder that has a default with the
  one that has none.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "crashes": {
            "command": "crashes-mcp",
            "env": {
              "BACKUP": "${CRASH_REGION}",
              "REGION": "${CRASH_REGION:-eu}"
            }
          }
        }
      }
    teammateEnv: |
      CRASH_REGION=
    approved: [crashes]
    teammateApproved: [crashes]
