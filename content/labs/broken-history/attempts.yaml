sound:
  - name: results in another order, with the note after them
    edits:
      messages.2: &order
        role: user
        content:
          - type: tool_result
            tool_use_id: toolu_01
            content: [{ type: text, text: '{"items": ["TYRE-28"], "tracking": "PX4471"}' }]
      messages.4.content:
        - &failure { type: tool_result, tool_use_id: toolu_03, is_error: true, content: Courier timed out. }
        - &stock { type: tool_result, tool_use_id: toolu_02, content: 14 in stock. }
        - &note { type: text, text: Those are the results. }
  - name: a structured error
    edits:
      messages.2: *order
      messages.4.content:
        - *stock
        - { type: tool_result, tool_use_id: toolu_03, is_error: true, content: '{"errorCategory": "transient", "isRetryable": true, "message": "No reply from the courier in 10 s"}' }
nearMisses:
  - name: an empty success for the timeout
    fails: [failure-reported]
    edits:
      messages.2: *order
      messages.4.content: [*stock, { type: tool_result, tool_use_id: toolu_03, content: "[]" }]
  - name: deleting the failed call
    fails: [calls-kept, failure-reported]
    edits:
      messages.2: *order
      messages.3.content: [{ type: tool_use, id: toolu_02, name: check_stock, input: { sku: TYRE-28 } }]
      messages.4.content: [*stock]
  - name: text still ahead of the results
    fails: [accepted]
    edits:
      messages.2: *order
      messages.4.content: [*note, *stock, *failure]
  - name: an error that says nothing
    fails: [accepted, failure-reported]
    edits:
      messages.2: *order
      messages.4.content: [*stock, { type: tool_result, tool_use_id: toolu_03, is_error: true }]
