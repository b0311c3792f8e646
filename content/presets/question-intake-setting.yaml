title: Uploads that fit no tool
summary: >-
  Under any, even a thank-you is filed as a document. Change tool_choice to auto, and then to a named tool.
simulator: request
workspace:
  toolChoices:
    - { type: any }
    - { type: auto }
  tools:
    - name: record_invoice
      description: Files a vet's invoice or bill, with its total charge.
      input_schema:
        type: object
        properties:
          total: { type: string }
    - name: record_history
      description: 'Files a pet''s clinical history: diagnoses and treatments.'
      input_schema:
        type: object
        properties:
          summary: { type: string }
  prompts:
    - text: Invoice from Elm Vets, total charge £84.
      expected: [record_invoice]
    - text: 'Clinical history: Biscuit was diagnosed with arthritis in May.'
      expected: [record_history]
    - { text: 'Thanks, that is all for today.', expected: [] }
