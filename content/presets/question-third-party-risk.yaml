title: A nightly job that asks nobody
summary: >-
  Nobody has approved the wiki server, and the headless session loads it. Disable it by name.
simulator: mcpConfig
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "wiki": {
            "command": "npx",
            "args": [
              "-y",
              "wiki-mcp"
            ]
          }
        }
      }
    session: headless
