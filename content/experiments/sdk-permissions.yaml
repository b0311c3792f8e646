title: Can the reviewer push?
summary: Walk three calls through the checks, under three configurations.
simulator: agents
editable: [agents.options]
workspace:
  agents:
    options:
      allowedTools: [Read, Grep, Glob]
      permissionMode: bypassPermissions
      allowDangerouslySkipPermissions: true
    calls:
      - &push { tool: Bash, argument: git push }
      - &edit { tool: Edit, argument: src/app.ts }
      - &read { tool: Read, argument: src/app.ts }
steps:
  - label: As it was
    note: Bash and Edit are not in `allowedTools`, and both run. The mode approves them before that list is reached.
    claims: [{ kind: agent-call, params: { calls: [*push, *edit], fates: [runs], decidedBy: mode } }]
  - label: Switch to dontAsk
    note: Both are now denied. They are still in the roster, so the model can go on trying them.
    edits: { agents.options.permissionMode: dontAsk, agents.options.allowDangerouslySkipPermissions: false }
    claims:
      - { kind: agent-call, params: { calls: [*push, *edit], fates: [denied] } }
      - { kind: agent-roster, params: { sees: [Bash, Edit] } }
  - label: Set tools
    note: Now they do not exist, and reading works as before.
    edits: { agents.options.tools: [Read, Grep, Glob] }
    claims:
      - { kind: agent-call, params: { calls: [*push, *edit], fates: [unavailable] } }
      - { kind: agent-call, params: { calls: [*read], fates: [runs] } }
