title: Load it when it is needed
summary: Defer the rare tools of a small catalogue, and watch the model find one.
simulator: request
editable: [tools, prompts]
workspace:
  system: You help the dispatchers of a logistics firm.
  tools:
    - &track
      name: track_shipment
      description: Tracks a shipment and returns where it is and when it should arrive.
      input_schema: &no-input { type: object, properties: {} }
    - { name: book_inspection, description: &inspect Books a lorry in for its safety inspection., input_schema: *no-input }
    - { name: order_fuel_card, description: &fuel Orders a replacement fuel card for a driver., input_schema: *no-input }
    - { name: file_customs_form, description: &customs Files the customs form for a load that crosses a border., input_schema: *no-input }
  prompts:
    - { text: Book the lorry in for an inspection., expected: [book_inspection] }
    - { text: Where is the shipment for Leeds?, expected: [track_shipment] }
  results:
    track_shipment: { content: '{"at": "Doncaster", "due": "14:30"}' }
    book_inspection: { content: '{"slot": "Tuesday 08:00"}' }
steps:
  - label: Everything loaded
    note: All four definitions are in the context on every turn, whichever is needed.
    claims: [{ kind: loop-calls }]
  - label: Defer three
    note: The inspection tool is found by a search and then called. Tracking is still loaded, so it needs no search.
    edits:
      tools:
        - *track
        - { name: book_inspection, description: *inspect, input_schema: *no-input, defer_loading: true }
        - { name: order_fuel_card, description: *fuel, input_schema: *no-input, defer_loading: true }
        - { name: file_customs_form, description: *customs, input_schema: *no-input, defer_loading: true }
        - { type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25 }
    claims: [{ kind: loop-calls }]
  - label: Describe it in jargon
    note: The same tool, in words that no dispatcher uses. The search no longer finds it.
    edits:
      tools.1.name: create_pmi_event
      tools.1.description: Creates PMI events against fleet assets.
      prompts.0.expected: [create_pmi_event]
    claims: [{ kind: loop-calls, passes: false, shows: [it needs create_pmi_event] }]
