title: Definitions that the API refuses
summary: Three tools that an MCP server could publish and the Messages API answers with a 400. The review names each cause.
order: 9
workspace:
  tools:
    - name: library.find_book
      description: >-
        Finds a book in the library's catalogue by title or author. Returns its shelf mark and how many copies
        are in. Use it before reserving. It does not renew loans; use renew_loan for that.
      input_schema:
        type: object
        properties:
          query: { type: string, description: A title or an author. }
        required: [query]
    - name: renew_loan
      description: >-
        Extends a loan by three weeks, given the loan's id or the book's barcode. Returns the new due date. Use it
        when a member wants to keep a book longer. It does not take payment of fines.
      input_schema:
        type: object
        properties:
          loan_id: { type: string, description: "The loan's id, such as L-100." }
          barcode: { type: string, description: The number on the back cover. }
        anyOf: [{ required: [loan_id] }, { required: [barcode] }]
    - name: get_opening_hours
      description: >-
        Gets the opening hours of a library branch. Returns the opening and closing time for each day of this
        week. Use it when someone plans a visit. It does not list events.
      input_schema:
        type: object
        properties:
          branch: { type: string, description: The name of the branch., required: true }
  prompts:
    - { text: Please renew loan L-883., expected: [renew_loan] }
    - { text: "When does the Northgate branch close today?", expected: [get_opening_hours] }
