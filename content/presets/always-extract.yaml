title: When text is not an answer
summary: An extraction pipeline needs a tool call for every document. Change tool_choice from auto to any, then try a model that refuses forcing.
order: 6
workspace:
  system: You turn incoming documents into structured records.
  tools:
    - name: record_invoice
      description: >-
        Records a supplier's invoice, a bill that asks for payment by a due date. Returns the new record's id.
        It does not handle receipts for money already paid; use record_receipt for those.
      input_schema:
        type: object
        properties:
          total: { type: number, description: The amount due. }
    - name: record_receipt
      description: >-
        Records a receipt, the proof that a purchase was paid by card or in cash. Returns the new record's id.
        It does not handle bills that are still due; use record_invoice for those.
      input_schema:
        type: object
        properties:
          total: { type: number, description: The amount paid. }
  prompts:
    - { text: "Invoice from Alder Timber. Total 1250.00, payment due in 30 days.", expected: [record_invoice] }
    - { text: "Receipt, Station Cafe. Total 8.40, paid by card.", expected: [record_receipt] }
    - { text: "Thanks, that is all paid. Have a lovely day!", expected: [record_receipt] }
