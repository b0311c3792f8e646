# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: edit both files
  edits:
    mcpConfig.projectFile: |
      {
        "mcpServers": {
          "docs": {
            "type": "http",
            "url": "https://docs.example.com/mcp"
          },
          "tracker": {
            "type": "http",
            "url": "https://tracker.example.com/mcp",
            "headers": {
              "Authorization": "Bearer ${TRACKER_TOKEN}"
            }
          }
        }
      }
    mcpConfig.userFile: |
      {
        "mcpServers": {
          "sketchpad": {
            "command": "node",
            "args": [
              "/home/you/lab/sketchpad.js"
            ]
          }
        }
      }
- name: commands only
  edits:
    mcpConfig.commands: |
      claude mcp remove tracker --scope local
      claude mcp add --transport http --scope project tracker https://tracker.example.com/mcp --header 'Authorization: Bearer ${TRACKER_TOKEN}'
      claude mcp remove sketchpad --scope project
      claude mcp add --scope user sketchpad -- node /home/you/lab/sketchpad.js
- name: shared file by hand, personal side by add-json
  edits:
    mcpConfig.projectFile: |
      {
        "mcpServers": {
          "docs": {
            "type": "http",
            "url": "https://docs.example.com/mcp"
          },
          "tracker": {
            "type": "http",
            "url": "https://tracker.example.com/mcp",
            "headers": {
              "Authorization": "Bearer ${TRACKER_TOKEN}"
            }
          }
        }
      }
    mcpConfig.commands: |
      claude mcp remove -s local tracker
      claude mcp add-json -s user sketchpad '{"command": "node", "args": ["/home/you/lab/sketchpad.js"]}'
