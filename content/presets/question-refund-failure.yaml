title: Four reasons for "Refund failed"
summary: >-
  The agent gets the same words for each. Write a result that leads it to the right recovery in every case.
simulator: errors
workspace:
  errors:
    outcomes:
      - id: settlement
        title: Settlement window
        request: Please refund order OH-88213.
        tool: issue_refund
        input: { order: OH-88213, amount: 240 }
        upstream: 403 Refunds are not allowed during settlement (02:00 to 02:05)
        meaning: The same call will work in five minutes.
        situation: transient
      - id: pence
        title: Amount in pence
        request: Please refund order OH-88213.
        tool: issue_refund
        input: { order: OH-88213, amount: 24000 }
        upstream: 500 Could not complete. Amounts are in pounds.
        meaning: The amount should be 240.
        situation: validation
      - id: bespoke
        title: Made to measure
        request: Please refund order OH-88213.
        tool: issue_refund
        input: { order: OH-88213, amount: 240 }
        upstream: '400 Invalid request: merchant terms 7.2'
        meaning: Undamaged bespoke goods cannot be refunded by anyone.
        situation: business
      - id: limit
        title: Over the agent's limit
        request: Please refund order OH-88213.
        tool: issue_refund
        input: { order: OH-88213, amount: 940 }
        upstream: 422 Amount out of range
        meaning: The customer is owed £940, and only a supervisor may refund over £500.
        situation: permission
    results:
      settlement: { isError: true, text: Refund failed. }
      pence: { isError: true, text: Refund failed. }
      bespoke: { isError: true, text: Refund failed. }
      limit: { isError: true, text: Refund failed. }
