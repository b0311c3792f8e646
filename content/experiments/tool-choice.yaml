title: The night’s post
summary: An invoice, a credit note and a stray page, under each setting in turn.
editable: [toolChoices, tools, prompts]
workspace:
  system: You turn the scanned post of a builders' merchant into records.
  tools:
    - name: record_invoice
      description: Records a supplier's invoice, which asks for payment of an amount due.
      input_schema: &amount
        type: object
        properties:
          amount: { type: number, description: The total in pounds. }
        required: [amount]
    - name: record_credit_note
      description: Records a supplier's credit note, which refunds an amount for returned goods.
      input_schema: *amount
    - name: flag_for_review
      description: Passes any other page to a person, such as a greeting, a menu or an advertisement.
      input_schema: { type: object, properties: {} }
  prompts:
    - { text: 'Invoice 5521. 40 bags of cement. Amount due: £260.', expected: [record_invoice] }
    - { text: Credit note 88. £40 refunded for returned timber., expected: [record_credit_note] }
    - { text: Hello! Thank you and have a lovely day., expected: [flag_for_review] }
steps:
  - label: auto
    note: The documents are recorded, but the stray page gets a reply in words, which the pipeline cannot use.
    claims: [{ kind: loop-calls, params: { firstTurnOnly: true }, passes: false, shows: [called no tool] }]
  - label: Force record_invoice
    note: There is always a call now, and the credit note has become an invoice.
    edits: { toolChoices: [{ type: tool, name: record_invoice }] }
    claims:
      - kind: loop-calls
        params: { firstTurnOnly: true }
        passes: false
        shows: ['called record_invoice; it needs record_credit_note']
  - label: any
    note: Every page gets a call and the model chooses which. Remove `flag_for_review` and see where the stray page has to go.
    edits: { toolChoices: [{ type: any, disable_parallel_tool_use: true }] }
    claims: [{ kind: loop-calls, params: { firstTurnOnly: true } }]
