title: How much should come back?
summary: Trim the workshop’s search result, and see which of the manager’s questions it can still answer.
simulator: errors
editable: [errors.payload.shape]
workspace:
  errors:
    payload:
      tool: search_work_orders
      total: 300
      budget: 1000
      fields:
        - { name: id, values: ['WO-55#'] }
        - { name: bus, values: ['314', '207', '118'] }
        - { name: fault, values: [Brake wear, Door sensor, Coolant leak] }
        - { name: status, values: [awaiting_parts, open, in_progress] }
        - { name: opened, values: ['2027-03-01', '2027-02-24'] }
        - { name: cost_centre, values: [CC-4410-NORTH-DEPOT] }
        - { name: sync_status, values: [replicated_to_secondary] }
        - { name: legacy_status, values: [X7, X2] }
        - { name: audit_modified_at, values: ['2027-03-01T04:00:12.481Z'] }
      questions:
        - { text: What is wrong with the bus on the newest order?, needs: [bus, fault], depth: 1 }
        - { text: How many orders are there?, depth: count }
        - { text: What is the status of the 30th order?, needs: [id, status], depth: 30 }
      shape:
        fields: [id, bus, fault, status, opened, cost_centre, sync_status, legacy_status, audit_modified_at]
        pageSize: 300
steps:
  - label: Everything
    note: Even this cut-down example, with 300 orders of nine fields, puts thousands of tokens into the context for any question at all.
    claims: [{ kind: result-size, passes: false }]
  - label: Cut it silently
    note: The result is small now, and misleading. The agent cannot tell that there are more than twenty.
    edits:
      errors.payload.shape: { fields: [id, bus, fault, status, opened], pageSize: 20 }
    claims:
      - { kind: result-size }
      - { kind: result-answers, passes: false }
  - label: Say what was cut
    note: A total and a way to continue cost a few tokens, and all three questions can be answered. Untick a field to see what needed it.
    edits:
      errors.payload.shape.signals: [more, total, cursor]
    claims:
      - { kind: result-size }
      - { kind: result-answers }
