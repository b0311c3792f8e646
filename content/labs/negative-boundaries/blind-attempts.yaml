# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: scope then redirects'
  edits:
    tools.0.description: Refunds cinema tickets only. Not for memberships (use manage_membership) or gift vouchers (use open_support_case).
- name: 'thorough, docs style: explains the failure'
  edits:
    tools.0.description: Refunds a cinema ticket purchase to the card or account that paid for it. Use this tool when a customer
      wants their money back for tickets or a booking for a screening, including tickets charged twice or by mistake. Do not
      use it for membership fees; call manage_membership for those. Do not use it for gift vouchers, which staff must review;
      call open_support_case instead. Any purchase other than a ticket will be rejected. On success, it returns the amount
      refunded and the date the customer will receive it.
- name: 'chatty: everyday words'
  edits:
    tools.0.description: This one gives people their money back on film tickets, say when they can't make the showing or booked
      the wrong seats. You'll hear how much they're getting and when. Tickets are all it can do, mind! If it's about their
      membership, head over to manage_membership. And it can't help with gift vouchers either, so hand those to a human with
      open_support_case.
- name: 'structured: use when / not for'
  edits:
    tools.0.description: |-
      Purpose: refund cinema tickets to the original payment method.
      Use when:
      - the customer wants a ticket or booking refunded
      - tickets were charged in error
      Not for:
      - Membership or monthly plan fees -> manage_membership
      - Gift vouchers or gift cards -> open_support_case
      Returns: amount and arrival date.
