title: Good descriptions, overruled
summary: The tools are well described, yet two prompts go astray. The cause is one sentence of the system prompt.
order: 3
workspace:
  system: >-
    You help the staff of a design agency with office matters. Whenever the user mentions a meeting, call
    book_room. Keep your answers short.
  tools:
    - name: book_room
      description: >-
        Reserves a conference room for a day and time. Returns the room's name and a booking reference. Use it
        when someone needs a place to meet. It does not read minutes; use search_minutes for those.
      input_schema:
        type: object
        properties:
          request: { type: string, description: "The day, the time and the number of people." }
        required: [request]
    - name: search_minutes
      description: >-
        Searches the written minutes and notes of past discussions. Returns the decisions and action items that
        match. Use it when someone asks what was said, agreed or decided. It does not reserve rooms; use
        book_room for that.
      input_schema:
        type: object
        properties:
          query: { type: string, description: The subject to look for. }
        required: [query]
    - name: submit_expense
      description: >-
        Files an expense claim so that an employee is reimbursed. Returns the claim number and its approver. Use
        it for travel, meals and supplies that someone paid for. It does not approve or pay claims.
      input_schema:
        type: object
        properties:
          amount: { type: number, description: The amount in pounds. }
        required: [amount]
  prompts:
    - { text: Reserve a room for a meeting of six people on Friday at 10., expected: [book_room] }
    - { text: "What do the minutes of last week's meeting say about the logo?", expected: [search_minutes] }
    - { text: File an expense claim for the £42 taxi to the client meeting., expected: [submit_expense] }
    - { text: Find the notes on what we agreed about hiring., expected: [search_minutes] }
