version: 1
id: error-categories
title: One message for four failures
summary: A refund tool answers every failure with “Operation failed”. Write results that let the agent recover.
task: '2.2'
points: ['2.2.1', '2.2.2', '2.2.3', '2.2.4', '2.2.5', '2.2.6']
core: true
minutes: 10
lesson: error-categories#categories
simulator: errors
brief: |
  A kitchenware shop's support agent issues refunds through the MCP tool `issue_refund`. Last week 214 refunds
  failed, and every transcript ends the same way: the agent repeats the call, apologises and closes the chat. In 90
  of them the refund would have gone through a few seconds later.

  The server wraps its handler in one `catch`. Rewrite what the tool returns for each of the four failures. The
  agent sees your result and nothing of the backend. Use JSON or plain sentences, as you like.

  - Mark each failure as a failure, make its kind clear, and include a sentence that a person could read.
  - For the gateway, the refund rule and the trade account, say whether repeating the call can help.
  - For the order id, show the form that the tool expects.
  - For the refund rule, give the agent something to tell the customer, with the time limit in it.
starter:
  errors:
    outcomes:
      - id: gateway
        title: Slow gateway
        request: The kettle in order ORD-482913 arrived dented. Please refund it.
        tool: issue_refund
        input: { order_id: ORD-482913, amount: 49 }
        upstream: 504 upstream_timeout pay-gw-02 elapsed=10000ms
        meaning: The payment gateway did not answer in time. No money moved, and it is usually back within five seconds.
        situation: transient
        internals: [upstream_timeout]
      - id: order-id
        title: Bad order id
        request: I would like a refund on order 517204.
        tool: issue_refund
        input: { order_id: '517204', amount: 32 }
        upstream: 400 E_PATTERN field=0
        meaning: An order id is ORD- followed by six digits, such as ORD-123456.
        situation: validation
        details:
          - { label: the form that an order id takes, anyOf: [ORD-] }
        internals: [E_PATTERN]
      - id: window
        title: Old order
        request: I never use the blender from order ORD-390118. Can I have my money back?
        tool: issue_refund
        input: { order_id: ORD-390118, amount: 89 }
        upstream: 409 RW_LAPSED age=47 max=30
        meaning: The shop refunds up to 30 days after delivery, and this came 47 days ago. Store credit is still on offer.
        situation: business
        details:
          - { label: the time limit, anyOf: ['30', thirty] }
        internals: [RW_LAPSED]
      - id: trade
        title: Trade account
        request: Please refund the six pans on our trade order ORD-771045.
        tool: issue_refund
        input: { order_id: ORD-771045, amount: 312 }
        upstream: 403 ACL_MISS principal=svc-support need=trade.refund
        meaning: The agent's credentials do not cover trade accounts. The accounts team can issue this refund.
        situation: permission
        internals: [ACL_MISS]
    results:
      gateway: { isError: true, text: Operation failed. }
      order-id: { isError: true, text: Operation failed. }
      window: { isError: true, text: Operation failed. }
      trade: { isError: true, text: Operation failed. }
editable: [errors.results]
diagnosis:
  causes:
    - id: uniform
      text: Failures that need different responses reach the agent looking the same.
      correct: true
      why: Waiting, correcting, explaining and escalating are four different moves, and nothing in the result favours one.
    - id: few-retries
      text: The agent stops retrying before the backend has had time to recover.
      why: More retries would rescue the slow gateway, and would be wasted on the other three, which fail every time.
    - id: no-flag
      text: The server reports its failures to the agent as successful calls.
      why: That fault exists elsewhere, but here `isError` is set. The agent knows that the call failed, only not why.
    - id: description
      text: The tool's description leaves the agent unsure when to call it.
      why: The agent picks the right tool in all four transcripts. The trouble starts when the result comes back.
  culprits:
    - id: text
      text: '`Operation failed.`'
      correct: true
      why: This is all that the agent learns, whichever of the four things happened.
    - id: flag
      text: '`isError: true`'
      why: The flag is right for all four, the refusal under the refund rule included.
    - id: input
      text: '`"order_id": "517204"`'
      why: That input is wrong, but it explains one failure in four, and a useful result would let the agent repair it.
checks:
  - id: flag
    title: Every failure is marked as one
    kind: error-flag
    principle: '`isError` is the only mark of failure that MCP defines for a result. A refusal under a business rule is a failure too.'
    lesson: error-categories#flag
  - id: transient
    title: The agent waits out the slow gateway
    kind: error-handling
    params: { outcomes: [gateway] }
    principle: A passing fault should say that it is passing, so that the agent tries again and the user never hears of it.
    lesson: error-categories#categories
  - id: validation
    title: The agent repairs the order id
    kind: error-handling
    params: { outcomes: [order-id] }
    principle: A validation error earns its keep by showing what a correct input looks like.
    lesson: empty-or-failed#messages
  - id: business
    title: The agent explains the refund rule
    kind: error-handling
    params: { outcomes: [window] }
    principle: A refusal needs wording that the agent can pass to the customer, or it will apologise vaguely or invent a reason.
    lesson: error-categories#business
  - id: permission
    title: The agent hands over the trade refund
    kind: error-handling
    params: { outcomes: [trade] }
    principle: When the request is sound and the caller lacks access, the work belongs with someone who has it.
    lesson: error-categories#categories
  - id: retry
    title: Results say whether a retry can help
    kind: error-retry-advice
    params: { outcomes: [gateway, window, trade] }
    principle: Stating it spares the agent both pointless attempts and giving up too soon.
    lesson: error-categories#retryable
  - id: readable
    title: Each result has a readable sentence
    kind: error-message
    principle: A category picks the kind of recovery. The sentence supplies the particulars.
    lesson: error-categories#metadata
hints:
  - Ask what a good human agent would do next in each case. You should get four different answers.
  - The four kinds are transient, validation, business and permission. Each result needs its kind, advice on retrying and a sentence, all in the text.
  - 'For the gateway, try `{"errorCategory": "transient", "isRetryable": true, "message": "The payment gateway timed out and no money moved. Try again in five seconds."}`. Follow the same pattern for the rest.'
solution:
  errors.results:
    gateway:
      isError: true
      text: |-
        {
          "errorCategory": "transient",
          "isRetryable": true,
          "message": "The payment gateway timed out and no money moved. Try again in five seconds."
        }
    order-id:
      isError: true
      text: |-
        {
          "errorCategory": "validation",
          "isRetryable": false,
          "message": "order_id must be ORD- and six digits, such as ORD-123456. Correct it and call again."
        }
    window:
      isError: true
      text: |-
        {
          "errorCategory": "business",
          "isRetryable": false,
          "message": "We can refund an order for 30 days after delivery, and this one arrived 47 days ago. We can offer store credit instead."
        }
    trade:
      isError: true
      text: |-
        {
          "errorCategory": "permission",
          "isRetryable": false,
          "message": "This agent cannot refund trade accounts. Pass the request to the accounts team."
        }
explanation:
  question: Why did one message for every failure hurt, and what does each part of your results do?
  rubric:
    - Says that the agent chooses its next step from the result, so identical results force identical behaviour.
    - Pairs at least three kinds of failure with their recoveries.
    - Says that retry advice prevents wasted calls on failures that will not clear.
    - Says that a business refusal needs wording that can go to the customer.
  modelAnswer: >-
    The result is all the agent knows, so four identical results got one response, wrong for all of them. The category
    now selects the recovery: wait for a transient fault, correct a validation error, explain a business rule, escalate
    a permission error. The retry flag stops it repeating calls that cannot succeed, and the message gives it the
    particulars, including a sentence about the 30-day limit that it can pass to the customer.
debrief: |
  **On the exam,** look for an agent that retries what cannot work, or treats unlike failures alike. The answer puts
  structure in the tool's result: `isError`, an `errorCategory`, an `isRetryable` flag and readable text. Retrying
  everything is no substitute, and nor is asking the system prompt to work out what a vague error meant. The guide does
  not say whether a validation error is retryable: the same call fails, and a corrected one can succeed.

  **Today,** only `isError` is part of MCP. The other fields are a convention, which works because the model reads
  them. Keep them in the text block, since Claude Code is reported to drop `structuredContent` from an error.
