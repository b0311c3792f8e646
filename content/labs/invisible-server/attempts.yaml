sound:
  - name: commands alone
    edits:
      mcpConfig.commands: |
        claude mcp remove tracker
        claude mcp add -s project -t http tracker https://tracker.example.com/mcp \
          -H 'Authorization: Bearer ${TRACKER_TOKEN}'
        claude mcp remove sketchpad
        claude mcp add --scope user sketchpad -- node /home/you/lab/sketchpad.js
nearMisses:
  - name: the tracker at user scope
    fails: [shared, one-definition]
    edits:
      mcpConfig.commands: |
        claude mcp remove tracker
        claude mcp add -s user -t http tracker https://tracker.example.com/mcp -H 'Authorization: Bearer ${TRACKER_TOKEN}'
  - name: a local copy left behind
    fails: [one-definition]
    edits:
      mcpConfig.commands: |
        claude mcp add -s project -t http tracker https://tracker.example.com/mcp -H 'Authorization: Bearer ${TRACKER_TOKEN}'
  - name: double quotes that share your own token
    fails: [shared]
    edits:
      mcpConfig.commands: |
        claude mcp remove tracker
        claude mcp add -s project -t http tracker https://tracker.example.com/mcp -H "Authorization: Bearer ${TRACKER_TOKEN}"
  - name: the experiment at the default scope
    fails: [follows-you]
    edits:
      mcpConfig.commands: |
        claude mcp remove sketchpad
        claude mcp add sketchpad -- node /home/you/lab/sketchpad.js
  - name: deleting the shared file
    fails: [docs-kept, follows-you]
    edits:
      mcpConfig.projectFile: ''
