# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: by who is in control
  edits:
    mcpServer.features.0.kind: resource
    mcpServer.features.1.kind: tool
    mcpServer.features.2.kind: prompt
    mcpServer.features.3.kind: tool
    mcpServer.features.4.kind: resource
    mcpServer.features.5.kind: prompt
- name: same split on the older revision
  edits:
    mcpServer.features.0.kind: resource
    mcpServer.features.1.kind: tool
    mcpServer.features.2.kind: prompt
    mcpServer.features.3.kind: tool
    mcpServer.features.4.kind: resource
    mcpServer.features.5.kind: prompt
    mcpServer.revision: '2025-11-25'
