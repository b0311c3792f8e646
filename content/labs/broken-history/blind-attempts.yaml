# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: minimal repair, terse error
  edits:
    messages:
    - role: user
      content: Where is order ORD-8812, and could I add a second one of those tyres?
    - role: assistant
      content:
      - type: tool_use
        id: toolu_01
        name: lookup_order
        input:
          order_id: ORD-8812
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_01
        content: Order ORD-8812 holds one TYRE-28. Tracking number PX4471.
    - role: assistant
      content:
      - type: tool_use
        id: toolu_02
        name: check_stock
        input:
          sku: TYRE-28
      - type: tool_use
        id: toolu_03
        name: track_parcel
        input:
          tracking_number: PX4471
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_02
        content: 14 in stock.
      - type: tool_result
        tool_use_id: toolu_03
        content: Courier timeout (10s).
        is_error: true
- name: text moved after the results, chatty error
  edits:
    messages:
    - role: user
      content: Where is order ORD-8812, and could I add a second one of those tyres?
    - role: assistant
      content:
      - type: tool_use
        id: toolu_01
        name: lookup_order
        input:
          order_id: ORD-8812
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_01
        content: Order ORD-8812 holds one TYRE-28. Tracking number PX4471.
    - role: assistant
      content:
      - type: tool_use
        id: toolu_02
        name: check_stock
        input:
          sku: TYRE-28
      - type: tool_use
        id: toolu_03
        name: track_parcel
        input:
          tracking_number: PX4471
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_02
        content: 14 in stock.
      - type: tool_result
        tool_use_id: toolu_03
        content: We waited ten seconds for the delivery company and they never got back to us, so we don't know where the
          parcel is just now. It might be worth another go in a moment.
        is_error: true
      - type: text
        text: That's everything that came back.
- name: one call a turn, text blocks, structured error
  edits:
    messages:
    - role: user
      content: Where is order ORD-8812, and could I add a second one of those tyres?
    - role: assistant
      content:
      - type: tool_use
        id: toolu_01
        name: lookup_order
        input:
          order_id: ORD-8812
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_01
        content:
        - type: text
          text: Order ORD-8812 holds one TYRE-28. Tracking number PX4471.
    - role: assistant
      content:
      - type: tool_use
        id: toolu_02
        name: check_stock
        input:
          sku: TYRE-28
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_02
        content:
        - type: text
          text: 14 in stock.
        is_error: false
    - role: assistant
      content:
      - type: tool_use
        id: toolu_03
        name: track_parcel
        input:
          tracking_number: PX4471
    - role: user
      content:
      - type: tool_result
        tool_use_id: toolu_03
        content:
        - type: text
          text: '{"outcome": "failed", "cause": "courier_timeout", "waited_seconds": 10, "parcel": "PX4471", "try_again":
            true}'
        is_error: true
