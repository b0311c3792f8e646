title: A failed call with no result
summary: >-
  The third call is answered in plain text, so the API refuses the history. Give it a tool_result.
simulator: request
workspace:
  tools:
    - name: track_order
      description: Returns where the delivery of an order has got to.
      input_schema:
        type: object
        properties:
          order: { type: string }
  messages:
    - { role: user, content: 'Where are orders OH-1, OH-2 and OH-3?' }
    - role: assistant
      content:
        - type: tool_use
          id: t1
          name: track_order
          input: { order: OH-1 }
        - type: tool_use
          id: t2
          name: track_order
          input: { order: OH-2 }
        - type: tool_use
          id: t3
          name: track_order
          input: { order: OH-3 }
    - role: user
      content:
        - { type: tool_result, tool_use_id: t2, is_error: true, content: Timed out }
        - { type: tool_result, tool_use_id: t1, content: Out for delivery }
        - { type: text, text: t3 failed as well. }
  prompts:
    - { text: 'Thanks, that is all for today.', expected: [] }
