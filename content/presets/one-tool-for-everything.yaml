title: One tool for everything
summary: A single tool reads, refunds and deletes, steered by free text. See what the review makes of it, then split it.
order: 4
workspace:
  system: You assist the billing team of a software company.
  tools:
    - name: manage_billing
      description: >-
        Handles anything to do with billing. It can look up invoices, issue refunds, change plans, delete payment
        cards, send reminders and more.
      input_schema:
        type: object
        properties:
          action: { type: string, description: "One of lookup, refund, change_plan, delete_card or remind." }
          data: { type: string }
        required: [action]
    - name: get_invoice
      description: Gets an invoice.
      input_schema:
        type: object
        properties:
          id: { type: string }
        required: [id]
  prompts:
    - { text: Show me invoice INV-2044., expected: [get_invoice] }
    - { text: "Look up the billing date on invoice INV-1980.", expected: [get_invoice] }
    - { text: Refund the duplicate charge on invoice INV-2044., expected: [issue_refund] }
    - { text: Move Harbour Books to the annual plan., expected: [change_plan] }
