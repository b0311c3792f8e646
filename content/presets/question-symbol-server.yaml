title: A reference finder that loses to Grep
summary: >-
  Searches for callers should go to find_references, and searches for text to Grep. Describe what the first one
  finds.
workspace:
  tools:
    - name: find_references
      description: Reference lookup.
      input_schema:
        type: object
        properties:
          symbol: { type: string }
    - name: Grep
      description: >-
        Searches the code for text or a regular expression, such as a function name, a call or a message.
      input_schema:
        type: object
        properties:
          pattern: { type: string }
  prompts:
    - { text: 'Who calls the function net_delta?', expected: [find_references] }
    - text: Search the code for every caller of calc_ni, under any name.
      expected: [find_references]
    - text: Search for the message "Band overlaps previous period".
      expected: [Grep]
