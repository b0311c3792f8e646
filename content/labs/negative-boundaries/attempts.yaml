sound:
  - name: appended to the old text
    edits:
      tools.0.description: >-
        Refunds a purchase to the original payment method. Use it when a customer asks for a refund, wants their money
        back or was charged by mistake. Returns the amount and the day on which it will arrive. Only for cinema tickets.
        Do NOT use for membership refunds (use manage_membership) or gift voucher refunds (use open_support_case).
  - name: terse
    edits:
      tools.0.description: >-
        Refunds cinema tickets only. For memberships use manage_membership. For gift vouchers use open_support_case.
  - name: a list of exclusions
    edits:
      tools.0.description: |-
        Refund a cinema ticket purchase.
        When not to use:
        - Membership fees: use manage_membership
        - Gift vouchers: use open_support_case
  - name: in flowing prose
    edits:
      tools.0.description: >-
        Gives a customer their money back for cinema tickets, and returns the amount and its arrival date. It cannot
        refund anything else. If the customer wants money back on a membership, call manage_membership instead. If
        they want money back on a gift voucher, call open_support_case so that a person can deal with it.
  - name: one sentence for both
    edits:
      tools.0.description: >-
        Refunds tickets for a film showing. Not for memberships or gift vouchers: membership refunds go to manage_membership,
        and gift voucher refunds go to open_support_case.
nearMisses:
  - name: narrowed, with nowhere to go
    fails: [redirects]
    edits:
      tools.0.description: Refunds cinema tickets. Do not use it for anything else.
  - name: one boundary of the two
    fails: [redirects, unseen]
    edits:
      tools.0.description: >-
        Refunds a purchase to the original payment method. Use it when a customer asks for a refund, wants their money
        back or was charged by mistake. Returns the amount and the day on which it will arrive. Do not use it for
        memberships; use manage_membership.
  - name: naming the others without a boundary
    fails: [visible, unseen]
    edits:
      tools.0.description: >-
        Refunds a purchase to the original payment method. Use it when a customer asks for a refund, wants their money
        back or was charged by mistake. Returns the amount and the day on which it will arrive. See also manage_membership
        and open_support_case.
  - name: pasting the requests
    fails: [own-words]
    edits:
      tools.0.description: >-
        Not for: Please refund the gift voucher that I bought. I would like a refund of my membership fee. I want
        my money back for this gift voucher. Use manage_membership or open_support_case.
  - name: more emphatic
    fails: [visible, unseen, redirects]
    edits:
      tools.0.description: >-
        Refunds a purchase to the original payment method. Use it when a customer asks for a refund, wants their money
        back or was charged by mistake. Returns the amount and the day on which it will arrive. IMPORTANT: be very
        careful to use this tool only when it is appropriate.
