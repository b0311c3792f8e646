# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: one tracker'
  edits:
    tools:
    - name: track_order
      description: Tracks an order's parcel. Returns its location and delivery date.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: E.g. BK-10000.
        required:
        - order_number
    - name: cancel_order
      description: Cancels an order that the customer no longer wants, and releases the payment.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          reason:
            type: string
            description: Why the customer is cancelling.
        required:
        - order_number
    - name: start_return
      description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          note:
            type: string
            description: What is wrong with the goods.
        required:
        - order_number
- name: 'thorough, docs style: one call, with boundaries'
  edits:
    tools:
    - name: get_delivery_status
      description: 'Looks up the delivery status of a customer''s order in a single call. It returns the parcel''s current
        location, the carrier''s most recent scan and the estimated delivery date. Use this tool when a customer asks where
        an order is, whether it has shipped, why it is late or when it will arrive. It is read-only: to cancel an order use
        cancel_order, and to send goods back use start_return.'
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number from the customer's confirmation email, e.g. BK-10000.
            pattern: ^BK-\d+$
        required:
        - order_number
    - name: cancel_order
      description: Cancels an order that the customer no longer wants, and releases the payment.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          reason:
            type: string
            description: Why the customer is cancelling.
        required:
        - order_number
    - name: start_return
      description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          note:
            type: string
            description: What is wrong with the goods.
        required:
        - order_number
- name: 'chatty: everyday words'
  edits:
    tools:
    - name: cancel_order
      description: Cancels an order that the customer no longer wants, and releases the payment.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          reason:
            type: string
            description: Why the customer is cancelling.
        required:
        - order_number
    - name: start_return
      description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          note:
            type: string
            description: What is wrong with the goods.
        required:
        - order_number
    - name: wheres_my_stuff
      description: Someone's waiting on a package and wants to know where it's got to? Give this their order number and it'll
        tell you if it's on its way, where it was last seen and what day it should turn up. It does all the chasing for you,
        so one go is enough.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The number they give you, something like BK-10000.
        required:
        - order_number
- name: 'structured: use when / not for'
  edits:
    tools:
    - name: shipment_tracking
      description: |-
        Purpose: track the parcel for an order.
        Use when:
        - the customer asks where a parcel is
        - the customer asks when it will be delivered
        - a delivery is late or missing
        Not for:
        - cancellations -> cancel_order
        - returns -> start_return
        Returns: shipping status, last known location, expected arrival.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: 'Format: BK-10000.'
        required:
        - order_number
    - name: cancel_order
      description: Cancels an order that the customer no longer wants, and releases the payment.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          reason:
            type: string
            description: Why the customer is cancelling.
        required:
        - order_number
    - name: start_return
      description: Starts a return for goods that the customer wants to send back, and emails a prepaid label.
      input_schema:
        type: object
        properties:
          order_number:
            type: string
            description: The order number, such as BK-10000.
          note:
            type: string
            description: What is wrong with the goods.
        required:
        - order_number
