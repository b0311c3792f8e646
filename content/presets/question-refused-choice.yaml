title: A forced tool that gets a 400
summary: >-
  Manual thinking and a named tool are refused together. Turn thinking off, and then try the same request on Sonnet
  5.6.
simulator: request
workspace:
  model: claude-haiku-4-5
  thinking: manual
  toolChoices:
    - { type: tool, name: record_invoice }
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
