title: Whose token is sent?
summary: See the header that the tracker receives from you and from a teammate.
simulator: mcpConfig
editable: [mcpConfig.projectFile, mcpConfig.env, mcpConfig.teammateEnv]
workspace:
  mcpConfig:
    projectFile: |
      {
        "mcpServers": {
          "incidents": {
            "type": "http",
            "url": "https://incidents.example.com/mcp",
            "headers": { "Authorization": "Bearer inc_example_7Hq2noor" }
          }
        }
      }
    env: INCIDENTS_TOKEN=inc_example_7Hq2noor
    teammateEnv: INCIDENTS_TOKEN=inc_example_4Tz9tomas
    approved: [incidents]
    teammateApproved: [incidents]
steps:
  - label: A literal token
    note: Your teammate has a token of their own, and is sending yours.
    claims:
      - { kind: mcp-no-secrets, passes: false }
      - kind: mcp-resolves
        params: { expect: [{ viewer: teammate, server: incidents, values: { headers.Authorization: Bearer inc_example_7Hq2noor } }] }
  - label: A placeholder
    note: The file holds no secret, and each of you sends your own.
    edits:
      mcpConfig.projectFile: |
        {
          "mcpServers": {
            "incidents": {
              "type": "http",
              "url": "${INCIDENTS_URL:-https://incidents.example.com}/mcp",
              "headers": { "Authorization": "Bearer ${INCIDENTS_TOKEN}" }
            }
          }
        }
    claims:
      - { kind: mcp-no-secrets }
      - kind: mcp-resolves
        params: { expect: [{ viewer: teammate, server: incidents, values: { headers.Authorization: Bearer inc_example_4Tz9tomas } }] }
  - label: Forget to set it
    note: The server still loads for your teammate, and is sent the placeholder itself. Try giving them an empty `INCIDENTS_URL=` as well.
    edits: { mcpConfig.teammateEnv: '' }
    claims:
      - kind: mcp-resolves
        params: { expect: [{ viewer: teammate, server: incidents, values: { headers.Authorization: 'Bearer ${INCIDENTS_TOKEN}' } }] }
