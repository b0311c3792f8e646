title: A register and a press search, described alike
summary: >-
  company_search is the official register and search_company is press coverage. Make the definitions say so.
workspace:
  tools:
    - name: company_search
      description: Finds company information.
      input_schema:
        type: object
        properties:
          query: { type: string }
    - name: search_company
      description: Looks up company details.
      input_schema:
        type: object
        properties:
          query: { type: string }
  prompts:
    - text: Look up the registered number of the company Alder Foods.
      expected: [company_search]
    - text: Find when the company last filed its accounts.
      expected: [company_search]
    - text: Find what newspapers have said about the company Alder Foods.
      expected: [search_company]
    - { text: Look up recent headlines on the company., expected: [search_company] }
