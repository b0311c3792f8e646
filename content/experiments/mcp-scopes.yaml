title: Why can’t Tomas see it?
summary: You are Noor. Run the command with each scope, and see which sessions get the server.
simulator: mcpConfig
editable: [mcpConfig.commands]
workspace:
  mcpConfig:
    commands: claude mcp add --transport http incidents https://incidents.example.com/mcp
    approved: [incidents]
    teammateApproved: [incidents]
steps:
  - label: No scope given
    note: The server reaches you, in this project, and nobody else.
    claims:
      - kind: mcp-resolves
        params:
          expect:
            - { viewer: you, server: incidents, scope: local }
            - &not-elsewhere { viewer: elsewhere, server: incidents, status: [absent] }
            - &not-teammate { viewer: teammate, server: incidents, status: [absent] }
  - label: User scope
    note: It follows you into your other projects. Your teammate still has nothing.
    edits:
      mcpConfig.commands: claude mcp add --scope user --transport http incidents https://incidents.example.com/mcp
    claims:
      - { kind: mcp-resolves, params: { expect: [{ viewer: elsewhere, server: incidents }, *not-teammate] } }
  - label: Project scope
    note: It is in `.mcp.json`, so your teammate gets it. Add a second command, with no scope and another URL, and see whose session changes.
    edits:
      mcpConfig.commands: claude mcp add --scope project --transport http incidents https://incidents.example.com/mcp
    claims:
      - { kind: mcp-resolves, params: { expect: [{ viewer: teammate, server: incidents }, *not-elsewhere] } }
