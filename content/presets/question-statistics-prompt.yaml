title: A routing line that claims a word
summary: >-
  Requests that mention a price go to the warehouse, whatever they ask for. Delete or reword that line of the
  system prompt.
workspace:
  system: For anything involving prices, use query_warehouse.
  tools:
    - name: query_warehouse
      description: Returns numerical series of historical electricity market data, such as hourly demand.
      input_schema:
        type: object
        properties:
          query: { type: string }
    - name: search_filings
      description: Searches consultation responses and other documents lodged with the regulator.
      input_schema:
        type: object
        properties:
          query: { type: string }
    - name: search_news
      description: Searches today's news coverage and press articles.
      input_schema:
        type: object
        properties:
          query: { type: string }
  prompts:
    - text: What did the consultation responses say on the price cap?
      expected: [search_filings]
    - text: Summarise today's news coverage of price protests.
      expected: [search_news]
    - { text: Chart hourly electricity demand for March., expected: [query_warehouse] }
