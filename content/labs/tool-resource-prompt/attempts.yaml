sound:
  - name: the same choices on the older revision
    edits:
      mcpServer.revision: '2025-11-25'
      mcpServer.features.0.kind: resource
      mcpServer.features.2.kind: prompt
      mcpServer.features.4.kind: resource
      mcpServer.features.5.kind: prompt
nearMisses:
  - name: everything read-only as a resource
    fails: [tools]
    edits:
      mcpServer.features.0.kind: resource
      mcpServer.features.2.kind: prompt
      mcpServer.features.3.kind: resource
      mcpServer.features.4.kind: resource
      mcpServer.features.5.kind: prompt
  - name: everything with a parameter as a tool
    fails: [resources, prompts]
    edits:
      mcpServer.features.0.kind: resource
      mcpServer.features.5.kind: prompt
  - name: all fixed text as resources
    fails: [prompts]
    edits:
      mcpServer.features.0.kind: resource
      mcpServer.features.2.kind: resource
      mcpServer.features.4.kind: resource
      mcpServer.features.5.kind: resource
