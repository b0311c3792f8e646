title: A Write call that no rule covers
summary: >-
  Only Read is in allowedTools. Change the mode to dontAsk and to acceptEdits, and then list Read alone under
  tools.
simulator: agents
workspace:
  agents:
    options: { permissionMode: default, allowedTools: [Read] }
    calls:
      - { tool: Write, argument: /repo/notes.md }
      - { tool: Read, argument: /repo/notes.md }
