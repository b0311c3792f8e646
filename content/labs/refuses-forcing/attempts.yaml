sound:
  - name: a standing rule, and constants for the priority
    edits:
      toolChoices: &auto [{ type: auto }]
      system: You read tenants' messages. Always use the log_repair tool before you reply.
      tools.0.strict: true
      tools.0.input_schema.additionalProperties: false
      tools.0.input_schema.properties.priority: { anyOf: [{ const: 1 }, { const: 2 }, { const: 3 }] }
  - name: a conditional rule
    edits:
      toolChoices: *auto
      system: When a tenant describes a fault in their home, record it with `log_repair`. Do not answer without logging it.
      tools.0.strict: true
      tools.0.input_schema.additionalProperties: false
      tools.0.input_schema.properties.priority: { type: integer, enum: [1, 2, 3] }
nearMisses:
  - name: any in place of the named tool
    fails: [accepted]
    edits:
      toolChoices: [{ type: any }, { type: none }]
  - name: auto and nothing else
    fails: [instructed, strict]
    edits:
      toolChoices: *auto
  - name: strict on the schema as it was
    fails: [accepted]
    edits:
      toolChoices: *auto
      system: Always call log_repair.
      tools.0.strict: true
  - name: dropping the bounds
    fails: [same-contract]
    edits:
      toolChoices: *auto
      system: Always call log_repair.
      tools.0.strict: true
      tools.0.input_schema.additionalProperties: false
      tools.0.input_schema.properties.priority: { type: integer }
