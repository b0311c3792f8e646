title: Watch the loop go round
summary: Follow one rider’s question through both requests, then see what a missing result does.
simulator: request
editable: [results, prompts, messages]
workspace:
  system: You help the riders of a city bike-hire scheme.
  tools:
    - name: get_dock_status
      description: >-
        Returns how many bikes and free spaces one docking station has right now. Use it when a rider asks whether
        they can pick up or return a bike there. It knows nothing of fares or past trips.
      input_schema:
        type: object
        properties:
          dock: { type: string, description: "The station's name, such as Canal Street." }
        required: [dock]
  prompts:
    - { text: Are there any bikes at Canal Street?, expected: [get_dock_status] }
    - { text: "Thanks, that is all.", expected: [] }
  results:
    get_dock_status: { content: '{"bikes": 4, "spaces": 11}' }
steps:
  - label: A complete loop
    note: >-
      The question takes two turns: one stops on `tool_use` and the next on `end_turn`. The thank-you takes one.
      Change what the tool returns and the answer follows it.
    claims: [{ kind: loop-calls }]
  - label: Skip the result
    note: >-
      Now the history holds a call that nobody answered, as it would after the bug at the top of this lesson. The
      API refuses every later request in that conversation.
    edits:
      messages:
        - { role: user, content: Is there space at Mill Road? }
        - role: assistant
          content: [{ type: tool_use, id: toolu_01A, name: get_dock_status, input: { dock: Mill Road } }]
    claims: [{ kind: request-accepted, passes: false, shows: [tool_result] }]
