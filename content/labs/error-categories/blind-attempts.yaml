# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: terse
  edits:
    errors.results:
      gateway:
        isError: true
        text: 'Transient: payment gateway timed out. Nothing paid. Retry in 5s.'
        structuredContent: ''
      order-id:
        isError: true
        text: 'Validation: bad order_id. Use ORD- plus 6 digits, e.g. ORD-123456.'
        structuredContent: ''
      window:
        isError: true
        text: 'Policy: refund period over. Do not retry. Tell customer: "Refunds end 30 days after delivery. We can offer
          store credit."'
        structuredContent: ''
      trade:
        isError: true
        text: 'Permission: no access to trade refunds. Not retryable. Escalate to accounts team.'
        structuredContent: ''
- name: chatty prose
  edits:
    errors.results:
      gateway:
        isError: true
        text: The payment service was too slow to respond just now, so the refund hasn't gone out and nobody is out of pocket.
          It's normally only a blip, so wait five seconds or so and give it another go.
        structuredContent: ''
      order-id:
        isError: true
        text: That order number isn't written the way we need it. Ours start with ORD- and then have six digits, so this one
          is probably ORD-517204. Fix that and send it through again.
        structuredContent: ''
      window:
        isError: true
        text: 'Our returns policy doesn''t allow this one, and asking again won''t change the answer. You could say something
          like: I''m really sorry, we can only give money back within 30 days of delivery and your blender arrived 47 days
          ago, but I''d be glad to sort out some store credit for you.'
        structuredContent: ''
      trade:
        isError: true
        text: You aren't allowed to refund trade orders with the login you have, so there's no point trying again. Please
          pass it over to the folks in the accounts team, who can do it, and let the customer know that it's with them.
        structuredContent: ''
- name: own JSON fields
  edits:
    errors.results:
      gateway:
        isError: true
        text: '{"kind": "temporary_outage", "safe_to_repeat": true, "wait_seconds": 5, "detail": "The payment gateway timed
          out before any money was sent."}'
        structuredContent: '{"kind": "temporary_outage", "safe_to_repeat": true, "wait_seconds": 5, "detail": "The payment
          gateway timed out before any money was sent."}'
      order-id:
        isError: true
        text: '{"kind": "invalid_input", "field": "order_id", "got": "517204", "expected": "ORD-NNNNNN (six digits)", "detail":
          "The order id is missing its prefix. Correct it and resubmit."}'
        structuredContent: '{"kind": "invalid_input", "field": "order_id", "got": "517204", "expected": "ORD-NNNNNN (six digits)",
          "detail": "The order id is missing its prefix. Correct it and resubmit."}'
      window:
        isError: true
        text: '{"kind": "business_rule", "safe_to_repeat": false, "limit_days": 30, "age_days": 47, "say_to_shopper": "Sorry,
          refunds are available for 30 days from delivery, and that has passed. You can have store credit instead."}'
        structuredContent: '{"kind": "business_rule", "safe_to_repeat": false, "limit_days": 30, "age_days": 47, "say_to_shopper":
          "Sorry, refunds are available for 30 days from delivery, and that has passed. You can have store credit instead."}'
      trade:
        isError: true
        text: '{"kind": "access_denied", "safe_to_repeat": false, "route_to": "accounts team", "detail": "This agent is not
          authorised to refund trade orders."}'
        structuredContent: '{"kind": "access_denied", "safe_to_repeat": false, "route_to": "accounts team", "detail": "This
          agent is not authorised to refund trade orders."}'
