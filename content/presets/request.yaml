title: One request, turn by turn
summary: Change tool_choice, the model, thinking and the cache, and see what the API makes of each turn.
simulator: request
workspace:
  system: You are the support agent of an online bicycle shop.
  toolChoices: [{ type: tool, name: lookup_order }, { type: auto }]
  tools:
    - name: lookup_order
      description: >-
        Looks up one order by its id and returns its items, its payment status and, once it has shipped, its
        tracking number. Use it first when a customer asks about something that they have bought. It reads the
        shop's own records and changes nothing. It returns an empty result when the id is unknown, and an error
        when the order system cannot be reached.
      input_schema:
        type: object
        properties:
          order_id: { type: string, description: "The order id, such as ORD-1001." }
        required: [order_id]
        additionalProperties: false
    - name: track_parcel
      description: >-
        Tracks a parcel with the courier and returns where it is now and the day on which it should arrive. Use it
        when a customer asks where a delivery is or why it is late. The courier updates its records about once an
        hour, and has none until the parcel has left the warehouse.
      input_schema:
        type: object
        properties:
          tracking_number: { type: string, description: "The courier's tracking number, such as PX1001." }
        required: [tracking_number]
        additionalProperties: false
    - name: issue_refund
      description: >-
        Refunds an order to the card that paid for it, and returns the amount and a reference. Use it when a
        customer asks for their money back. It cannot be undone. Refunds above £200 are refused, and need a
        supervisor's approval.
      input_schema:
        type: object
        properties:
          order_id: { type: string, description: "The order id, such as ORD-1001." }
          amount: { type: number, minimum: 1, description: The amount in pounds. Leave it out for a full refund. }
        required: [order_id]
      cache_control: { type: ephemeral }
  prompts:
    - text: Track the parcel for order ORD-8812. Where is it now?
      expected: [lookup_order, track_parcel]
    - text: Please refund ORD-4417, I want my money back.
      expected: [lookup_order, issue_refund]
    - text: Thanks, that is all for today.
      expected: []
  results:
    lookup_order: { content: '{"items": ["Gravel frame, 54 cm"], "paid": 640, "tracking_number": "PX4471"}' }
    track_parcel: { content: '{"at": "Leeds depot", "due": "Thursday"}' }
    issue_refund: { content: "Refunds above £200 need a supervisor. Do not retry.", isError: true }
