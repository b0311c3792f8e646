version: 1
id: broken-history
title: The conversation that cannot continue
summary: One timed-out tool leaves a history that the API refuses for ever. Repair it without hiding the failure.
task: "2.2"
points: ["2.2.1", "2.2.8"]
frame: today
minutes: 9
lesson: empty-or-failed#pairing
simulator: request
brief: |
  A bicycle shop's support agent has a conversation that is stuck: every request gets a 400, and retrying changes
  nothing. The application's log shows what happened.

  ```text
  10:02:11 toolu_01 lookup_order  ok
  10:02:13 toolu_02 check_stock   ok
  10:02:23 toolu_03 track_parcel  courier API timed out after 10 s; exception caught, result skipped
  ```

  Repair the stored history so that the API accepts it. Keep all three calls under their ids, and keep the data
  that the two working tools returned. The model must be able to tell that the third **failed**, and why. There is
  more than one fault, and the API reports one at a time.
starter:
  system: You are the support agent of a bicycle shop.
  tools:
    - name: lookup_order
      description: Looks up an order by its id and returns its items and tracking number.
      input_schema:
        type: object
        properties: { order_id: { type: string } }
        required: [order_id]
    - name: check_stock
      description: Returns how many units of a product are in stock.
      input_schema:
        type: object
        properties: { sku: { type: string } }
        required: [sku]
    - name: track_parcel
      description: Asks the courier where a parcel is.
      input_schema:
        type: object
        properties: { tracking_number: { type: string } }
        required: [tracking_number]
  messages:
    - &question
      role: user
      content: Where is order ORD-8812, and could I add a second one of those tyres?
    - &first-call
      role: assistant
      content:
        - { type: tool_use, id: toolu_01, name: lookup_order, input: { order_id: ORD-8812 } }
    - role: tool
      content: &order Order ORD-8812 holds one TYRE-28. Tracking number PX4471.
    - &parallel-calls
      role: assistant
      content:
        - { type: tool_use, id: toolu_02, name: check_stock, input: { sku: TYRE-28 } }
        - { type: tool_use, id: toolu_03, name: track_parcel, input: { tracking_number: PX4471 } }
    - role: user
      content:
        - { type: text, text: "Here are the results:" }
        - &stock { type: tool_result, tool_use_id: toolu_02, content: 14 in stock. }
editable: [messages]
diagnosis:
  causes:
    - id: pairing
      text: Some calls are not answered by a `tool_result` at the start of the next user message.
      correct: true
      why: Every call needs one, failures included. The history is sent whole each time, so the fault never clears.
    - id: courier
      text: The courier's API is still down, so each new request fails when it reaches the same tool.
      why: A 400 comes from the Messages API's own validation. No tool runs during these requests.
    - id: parallel
      text: The model made two calls in one turn, and the request did not allow tools to run in parallel.
      why: Parallel calls are allowed by default. They need their results together in one message.
    - id: transient
      text: The error is transient, and the application gave up too soon.
      why: The same invalid request fails in the same way every time.
  culprits:
    - id: skipped
      text: "`exception caught, result skipped`"
      correct: true
      why: Catching the exception was right. It should then have been sent back as an error result.
    - id: calls
      text: The assistant message with two `tool_use` blocks
      why: That message is the model's own and is valid. The fault is in what follows it.
    - id: plain-text
      text: '`"content": "14 in stock."`'
      why: A result's content may be plain text.
checks:
  - id: accepted
    title: The API accepts the history
    weight: 2
    kind: request-accepted
    principle: The user message after the calls must open with one result for each of them.
    lesson: empty-or-failed#pairing
  - id: calls-kept
    title: All three calls are still there
    kind: history-kept
    principle: Deleting a failed call hides the failure from the model, which can then neither retry nor explain.
    lesson: empty-or-failed#pairing
  - id: order-result
    title: The order's details reach the model as a result
    kind: history-result
    params: { id: toolu_01, isError: false, includes: [PX4471] }
    principle: The Messages API has no `tool` role. A result is a block in a user message.
    lesson: tool-use-loop#results
  - id: stock-result
    title: The stock result is kept
    weight: 0.5
    kind: history-result
    params: { id: toolu_02, isError: false, includes: ["14"] }
    principle: One failure in a batch does not spoil the other results.
    lesson: tool-use-loop#results
  - id: failure-reported
    title: The timeout is reported as an error
    weight: 2
    kind: history-result
    params: { id: toolu_03, isError: true }
    principle: An empty or unflagged result reads as a success. Flag the failure and say what happened.
    lesson: error-categories#flag
hints:
  - Start with the error on show. The Messages API has no `tool` role, so which role carries results?
  - 'A result looks like `{"type": "tool_result", "tool_use_id": "toolu_01", "content": "…"}` and comes before any text in its message.'
  - 'Turn the `tool` message into a user message holding a result. In the last message, remove the text and add a result for `toolu_03` with `"is_error": true` and a sentence about the timeout.'
solution:
  messages:
    - *question
    - *first-call
    - role: user
      content:
        - { type: tool_result, tool_use_id: toolu_01, content: *order }
    - *parallel-calls
    - role: user
      content:
        - *stock
        - type: tool_result
          tool_use_id: toolu_03
          is_error: true
          content: The courier's API timed out after 10 seconds, so the parcel's position is unknown. A retry may work.
explanation:
  question: What should the application do when one tool in a batch throws, and why not send an empty result?
  rubric:
    - Says that every call needs a result with its id in the next user message.
    - Says that the failure is sent with `is_error` and a message about the cause.
    - Says that an empty result would be read as a successful lookup that found nothing.
  modelAnswer: >-
    It should catch the exception and still return a result for that call, in the same user message as the others,
    with `is_error` set and a sentence on what went wrong. An empty result would satisfy the API, but the model would
    take it to mean that the courier has no record of the parcel, and tell the customer so.
debrief: |
  **On the exam**, the point is the difference between a lookup that failed and one that found nothing. A failure
  is returned to the model, flagged, with enough detail to choose what to do next. The guide uses MCP's spelling
  of the flag, `isError`.

  **In the Messages API** the flag is `is_error`, and the pairing rules are enforced with a 400. Build each result
  inside the `try` and the `catch`, so that no path through your code can skip one.
