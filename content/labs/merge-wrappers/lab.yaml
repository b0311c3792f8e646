version: 1
id: merge-wrappers
title: Four calls to find a parcel
summary: Tools generated from REST endpoints make the model do a program's job. Merge them by task, and no further.
task: '2.1'
points: ['2.1.5', '2.1.7']
frame: today
minutes: 7
lesson: split-or-merge#merge
brief: |
  A bicycle shop generated its support tools from its REST API, one for each endpoint. To answer “Where is my order?”, the
  agent must call `get_order`, `list_shipments`, `get_shipment` and `list_scan_events` in turn, copying an id from each
  result into the next call. That takes 14 seconds when it works. One time in five it stops early, and tells the customer
  only that the order is “confirmed”.

  The four are never used for anything else. Replace them with **one** tool that says where an order's parcel is and when
  it will be delivered; your code will do the joining. Name it as you like, and describe it. It must need nothing but `order_number`, which
  is all that a customer knows.

  Cancelling and returning need their own approval rules, so those two tools stay as they are. Some unseen requests
  are graded too, with the original system prompt.
starter:
  system: You are the support agent of an online bicycle shop.
  tools:
    - name: get_order
      description: GET /orders/{number}. Returns the order object, with its internal id.
      input_schema:
        type: object
        properties:
          order_number: &order { type: string, description: 'The order number, such as BK-10000.' }
        required: [order_number]
    - name: list_shipments
      description: GET /shipments. Returns the shipment ids for an internal order id.
      input_schema:
        type: object
        properties:
          internal_id: { type: string, format: uuid }
        required: [internal_id]
    - name: get_shipment
      description: GET /shipments/{id}. Returns the shipment object, with its carrier reference.
      input_schema:
        type: object
        properties:
          shipment_id: { type: string, format: uuid }
        required: [shipment_id]
    - name: list_scan_events
      description: GET /scans. Returns every scan event for a carrier reference.
      input_schema:
        type: object
        properties:
          carrier_ref: { type: string, format: uuid }
        required: [carrier_ref]
    - &cancel
      name: cancel_order
      description: Cancels an order that the customer no longer wants, and releases the payment.
      input_schema:
        type: object
        properties:
          order_number: *order
          reason: { type: string, description: Why the customer is cancelling. }
        required: [order_number]
    - &return
      name: start_return
      description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
      input_schema:
        type: object
        properties:
          order_number: *order
          note: { type: string, description: What is wrong with the goods. }
        required: [order_number]
  prompts:
    - { text: 'Where is the parcel for my order BK-20418?', expected: [the tracking tool] }
    - { text: 'When will order BK-31177 be delivered?', expected: [the tracking tool] }
    - { text: Track the parcel for BK-40962., expected: [the tracking tool] }
    - { text: Please cancel order BK-55230., expected: [cancel_order] }
    - { text: I want to send back the helmet from BK-18804 and need a return label., expected: [start_return] }
editable: [tools, system]
roles:
  the tracking tool: { replaces: [get_order, list_shipments, get_shipment, list_scan_events] }
diagnosis:
  causes:
    - id: endpoints
      text: The model has to chain four steps of a single task.
      correct: true
      why: Each round trip costs time and context, and is a chance to stop early or copy an id wrongly.
    - id: thin
      text: The four descriptions do not explain the order of the calls.
      why: Explaining it would raise the success rate. It would still take four round trips to do what one function can.
    - id: parallel
      text: The model makes the four calls in turn instead of in parallel.
      why: It has no choice. Each call needs an id from the one before.
    - id: count
      text: Six tools are too many for the model to choose among.
      why: Six is a modest roster, and cancellations and returns are routed correctly.
  culprits:
    - id: wrapper
      text: “GET /shipments. Returns the shipment ids for an internal order id.”
      correct: true
      why: No customer wants this result. It exists only to feed the next call, which marks it as a step and not a task.
    - id: cancel
      text: “Cancels an order that the customer no longer wants, and releases the payment.”
      why: This is a whole task, done in one call.
    - id: number
      text: '`order_number`, which three of the tools require'
      why: It is the one id that a customer has, so it is the right input for all of them.
checks:
  - id: merged
    title: One tool tracks, and cancelling and returning stay apart
    weight: 3
    kind: roles-filled
    params: { roles: [the tracking tool, cancel_order, start_return] }
    principle: Merge steps that always run together. Keep apart what needs a different permission.
    lesson: split-or-merge#merge
  - id: contract
    title: It needs only the order number
    kind: schema-inputs
    params:
      contracts:
        - { role: the tracking tool, accepts: [{ order_number: BK-20418 }], refuses: [{}] }
    principle: Ask for what the user knows, and look up internal ids in code.
    lesson: parameters-and-results#names
  - id: described
    title: Its description is written for the task
    kind: rewritten
    params: { roles: [the tracking tool] }
    principle: A description that names an endpoint says nothing of the question that the tool now answers.
    lesson: descriptions-decide#anatomy
  - id: visible
    title: The requests on show are settled in one call
    weight: 2
    kind: visible-routing
    principle: A tool shaped like the task is recognised by the request for it.
    lesson: split-or-merge#merge
  - id: unseen
    title: So are requests that you have not seen
    weight: 2
    kind: unseen-routing
    params:
      forceCall: true
      starterSystem: true
      groups:
        - about: about a delivery
          expected: [the tracking tool]
          prompts:
            - Has BK-77310 been shipped yet?
            - My parcel is late. Where has BK-60145 got to?
            - What is the delivery date for BK-29981?
            - Is BK-83302 out for delivery?
            - I would like a tracking update on BK-47718.
            - When does my package BK-90254 arrive?
            - Which courier has my parcel, BK-13570?
        - about: to cancel
          expected: [cancel_order]
          prompts:
            - I no longer want BK-36609, so cancel it.
            - Cancel BK-71125, I chose the wrong frame.
        - about: to return goods
          expected: [start_return]
          prompts:
            - Start a return for BK-52047.
            - The gloves in BK-64483 are too small and I want to send them back.
    principle: Describe the question that the tool answers, and not the endpoints behind it.
    lesson: descriptions-decide#anatomy
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Which of the six tools would a person at the shop's counter call a whole piece of work?
  - '`get_order` already takes the right input. Remove the other three steps, and rewrite it around the customer''s question.'
  - Call it something like `track_order`, and say that it returns the parcel's location, carrier and expected delivery date.
solution:
  tools:
    - name: track_order
      description: >-
        Tracks an order's parcel. Use it when a customer asks where an order is, whether it has shipped or when it will
        arrive. Returns the carrier, the latest location and the expected delivery date. It changes nothing.
      input_schema:
        type: object
        properties:
          order_number: *order
        required: [order_number]
    - *cancel
    - *return
explanation:
  question: Why merge these four tools, and why not merge cancelling and returning in as well?
  rubric:
    - Says that the four always run together to answer one question.
    - Says that joining them in code saves round trips and removes chances to go wrong.
    - Says that cancelling and returning are different jobs, which need their own permissions.
  modelAnswer: >-
    The four calls are steps of one task and always run in the same order, so code can chain them faster than the model
    and never drops one. Cancelling and returning are separate tasks that change things. Kept as their own tools, each has
    a plain description and can be approved by name, without putting a harmless look-up behind the same gate.
debrief: |
  **On the exam**, merging counts as a valid design but not as the first fix for misrouting. If two tools take each
  other's calls, better descriptions come first. If one generic tool does unlike jobs, split it.

  **Today** Anthropic advises fewer, more capable tools over one for each endpoint. The evidence for merging is in your
  traces: calls that always follow one another, and results that exist only to feed the next call.
