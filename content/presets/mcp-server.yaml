title: An MCP server on the wire
summary: The official client and server run in this page. Define tools, resources and prompts, and read every message in both protocol revisions.
simulator: mcpServer
workspace:
  mcpServer:
    name: shop
    instructions: Look up and cancel orders. Read the order list before searching.
    features:
      - name: get_order
        description: Returns one order's status and total, by its id.
        parameters: id
        data: match
        text: Order {id} is {status}. The total is {total}.
        readOnly: true
      - name: cancel_order
        description: Cancels an order, once the user has confirmed.
        parameters: id
        data: match
        text: Order {id} is cancelled, and {total} will be refunded.
        confirm: Cancel order {id}?
      - name: orders
        kind: resource
        description: Every open order, one line each.
        data: all
        text: '{id}: {status}'
        attached: true
      - name: receipts
        kind: resource
        description: The receipt for one order.
        parameters: id
        data: match
        text: 'Receipt for {id}: {total} paid by card.'
      - name: apology
        kind: prompt
        description: Drafts an apology for a late order.
        parameters: id
        text: Look up order {id} and draft a short apology for the delay. Promise no date.
    records:
      - { id: A-1001, status: packed, total: £42.00 }
      - { id: A-1002, status: delayed, total: £18.50 }
    requests:
      - { feature: cancel_order, arguments: '{"id": "A-1002"}' }
      - { feature: get_order, arguments: '{"id": 1001}' }
      - { feature: track_parcel, arguments: '{"id": "A-1001"}' }
      - { feature: receipts, arguments: '{"id": "A-1001"}' }
      - { feature: apology, arguments: '{"id": "A-1002"}' }
