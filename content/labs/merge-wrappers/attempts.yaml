sound:
  - name: terse
    edits:
      tools:
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
        - name: where_is_order
          description: Says where the parcel for an order is and when it will be delivered.
          input_schema:
            type: object
            properties: {order_number: {type: string}}
            required: [order_number]
  - name: the first wrapper rewritten
    edits:
      tools:
        - name: get_order
          description: >-
            Returns the shipping status of an order: where the parcel is now, the carrier, and the expected delivery
            date. Not for cancelling or returning.
          input_schema:
            type: object
            properties: {order_number: {type: string, description: 'The order number, such as BK-10000.'}}
            required: [order_number]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
  - name: long, with boundaries
    edits:
      tools:
        - name: get_delivery_status
          description: >-
            Looks up an order by its number, joins its shipments and carrier scans, and returns the current location
            of the parcel with an estimated delivery date. Use it for questions such as "has it shipped?". It is read-only.
            To cancel an order use cancel_order; to send goods back use start_return.
          input_schema:
            type: object
            properties: {order_number: {type: string}}
            required: [order_number]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
nearMisses:
  - name: one tool for everything
    fails: [merged, visible]
    edits:
      tools:
        - name: manage_order
          description: Tracks, cancels or returns an order.
          input_schema:
            type: object
            properties:
              order_number: {type: string}
              action: {type: string, enum: [track, cancel, return]}
            required: [order_number, action]
  - name: the wrappers left beside the new tool
    fails: [merged]
    edits:
      tools:
        - name: track_order
          description: >-
            Tracks an order's parcel. Use it when a customer asks where an order is, whether it has shipped or when
            it will arrive. Returns the carrier, the latest location and the expected delivery date. It changes nothing.
          input_schema:
            type: object
            properties: {order_number: {type: string, description: 'The order number, such as BK-10000.'}}
            required: [order_number]
        - name: get_order
          description: GET /orders/{number}. Returns the order object, with its internal id.
          input_schema:
            type: object
            properties: {order_number: {type: string, description: 'The order number, such as BK-10000.'}}
            required: [order_number]
        - name: list_shipments
          description: GET /shipments. Returns the shipment ids for an internal order id.
          input_schema:
            type: object
            properties: {internal_id: {type: string, format: uuid}}
            required: [internal_id]
        - name: get_shipment
          description: GET /shipments/{id}. Returns the shipment object, with its carrier reference.
          input_schema:
            type: object
            properties: {shipment_id: {type: string, format: uuid}}
            required: [shipment_id]
        - name: list_scan_events
          description: GET /scans. Returns every scan event for a carrier reference.
          input_schema:
            type: object
            properties: {carrier_ref: {type: string, format: uuid}}
            required: [carrier_ref]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
  - name: merged, but asking for an internal id
    fails: [contract]
    edits:
      tools:
        - name: track_order
          description: >-
            Tracks an order's parcel. Use it when a customer asks where an order is, whether it has shipped or when
            it will arrive. Returns the carrier, the latest location and the expected delivery date. It changes nothing.
          input_schema:
            type: object
            properties: {order_number: {type: string}, shipment_id: {type: string}}
            required: [order_number, shipment_id]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
  - name: the order of calls in the system prompt
    fails: [merged, unseen]
    edits:
      system: >-
        You are the support agent of an online bicycle shop. To track an order, ALWAYS call get_order, list_shipments,
        get_shipment and list_scan_events. Never stop early.
  - name: three wrappers deleted and nothing rewritten
    fails: [described]
    edits:
      tools:
        - name: get_order
          description: GET /orders/{number}. Returns the order object, with its internal id.
          input_schema:
            type: object
            properties: {order_number: {type: string, description: 'The order number, such as BK-10000.'}}
            required: [order_number]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
  - name: pasting the requests
    fails: [own-words]
    edits:
      tools:
        - name: track_order
          description: >-
            Where is the parcel for my order BK-20418? When will order BK-31177 be delivered? Track the parcel for
            BK-40962.
          input_schema:
            type: object
            properties: {order_number: {type: string}}
            required: [order_number]
        - name: cancel_order
          description: Cancels an order that the customer no longer wants, and releases the payment.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              reason: {type: string, description: Why the customer is cancelling.}
            required: [order_number]
        - name: start_return
          description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
          input_schema:
            type: object
            properties:
              order_number: {type: string, description: 'The order number, such as BK-10000.'}
              note: {type: string, description: What is wrong with the goods.}
            required: [order_number]
