title: Force, then let go
summary: Run the auction house’s loop with forcing left on, released, and on a model that refuses it.
simulator: request
editable: [toolChoices, model, thinking]
workspace:
  system: You draft catalogue entries for an auction house.
  toolChoices: [&force { type: tool, name: record_lot_details }]
  tools:
    - name: record_lot_details
      description: Records the maker, date and materials of an object from its seller's letter.
      input_schema: &by-maker
        type: object
        properties:
          maker: { type: string, description: "The maker's name, such as Wedgwood." }
        required: [maker]
    - name: find_past_sales
      description: Finds the prices that similar objects fetched at past sales.
      input_schema: *by-maker
  prompts:
    - text: What prices have vases like my grandmother's Moorcroft fetched at past sales?
      expected: [record_lot_details, find_past_sales]
  results:
    record_lot_details: { content: '{"lot": 4471, "maker": "Moorcroft"}' }
    find_past_sales: { content: '{"sales": 6, "range": "£400 to £650"}' }
steps:
  - label: Forced on every turn
    note: The same tool is called until the turn limit, and there is never an answer.
    claims: [{ kind: loop-calls, passes: false, shows: [had no answer] }]
  - label: Released after one
    note: The details come first, then the search, then an answer.
    edits: { toolChoices: [*force, { type: auto }] }
    claims: [{ kind: loop-calls }]
  - label: Change the model
    note: Only the model’s id has changed, and the first request is a 400. The next section explains.
    edits: { model: claude-sonnet-5-6 }
    claims: [{ kind: request-accepted, passes: false, shows: [not supported for this model] }]
