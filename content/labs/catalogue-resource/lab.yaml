version: 1
id: catalogue-resource
title: A catalogue as a resource
summary: An agent opens table after table to learn what a warehouse holds. Tell it up front, at little cost.
task: '2.4'
points: [2.4.4, 2.4.9]
minutes: 10
lesson: mcp-primitives#catalogues
simulator: mcpServer
brief: |
  Analysts ask Claude questions about the data warehouse, whose tables have names such as `fct_rv2`.
  Every conversation opens in the same way: `list_tables`, then `describe_table` on one table after
  another until the right one turns up. Yesterday a question about refunds took nine calls before any
  query was written.

  Change the server so that:

  - Claude reaches the right table's columns with **one** tool call, to `describe_table`;
  - what the conversation starts with costs no more than **300 tokens**;
  - a table that is added next week is found just as quickly, with no further edit to the server.

  The server holds one record for each table, with the fields `table`, `summary`, `owner` and `columns`.
  A reply can be filled from those records, one line each: `{owner}` in its text stands for that field.

  The agent here is a simple stand-in for a model. It starts with whatever resources the application
  has attached. If one line there names a table and says that it holds what is wanted, the agent opens
  that table. Otherwise it lists the tables and opens each in turn.
starter:
  mcpServer:
    name: warehouse
    features:
      - &list
        name: list_tables
        description: Lists the names of the warehouse's tables.
        readOnly: true
        data: all
        text: '{table}'
      - &describe
        name: describe_table
        description: Says what one table holds, and gives its columns.
        parameters: table
        readOnly: true
        data: match
        text: '{table}: {summary}. Columns: {columns}'
    records:
      - table: dim_c1
        summary: Customers and their addresses
        owner: CRM
        columns: customer_id bigint, email text, full_name text, postcode text, country_code text, created_at timestamptz, deleted_at timestamptz
      - table: dim_p4
        summary: Products and list prices
        owner: Buying
        columns: sku text, title text, brand text, category_id integer, list_pence integer, weight_grams integer, discontinued_at timestamptz
      - table: dim_s2
        summary: Suppliers and their lead times
        owner: Buying
        columns: supplier_id integer, legal_name text, country_code text, lead_days integer, terms_days integer, reviewed_at timestamptz
      - table: fct_o7
        summary: Orders placed on the site
        owner: Finance
        columns: order_id bigint, customer_id bigint, net_pence integer, vat_pence integer, channel text, placed_at timestamptz, status text
      - table: fct_dl1
        summary: Deliveries and carrier delays
        owner: Logistics
        columns: parcel_id bigint, order_id bigint, carrier text, promised_on date, arrived_on date, attempts integer, cost_pence integer
      - table: fct_iv3
        summary: Daily stock levels by depot
        owner: Logistics
        columns: sku text, depot_code text, counted_on date, on_hand integer, held integer, inbound integer, damaged integer
      - table: fct_tk5
        summary: Support tickets and their outcomes
        owner: Support
        columns: ticket_id bigint, customer_id bigint, topic text, opened_at timestamptz, closed_at timestamptz, satisfaction smallint
      - table: fct_rv2
        summary: Refunds and the reasons given
        owner: Finance
        columns: reversal_id bigint, order_id bigint, amount_pence integer, reason_code text, approved_by text, paid_at timestamptz
    requests:
      - { feature: describe_table, arguments: '{"table": "fct_rv2"}' }
    exploration:
      listTool: list_tables
      detailTool: describe_table
      key: table
      questions:
        - { text: How much did we pay out in refunds last month?, lookingFor: refunds }
        - { text: Which carrier has the worst delays?, lookingFor: delays }
        - { text: Which suppliers take more than 30 days?, lookingFor: suppliers }
editable: [mcpServer.features, mcpServer.requests, mcpServer.revision]
diagnosis:
  causes:
    - id: no-overview
      text: Claude can learn what a table holds only by calling a tool on it.
      correct: true
      why: Nothing gives an overview, so each conversation rebuilds one, a call at a time.
    - id: wrong-tool
      text: Claude cannot tell from their descriptions which of the two tools to call.
      why: It uses both correctly and in a sensible order. The calls are needed because it knows nothing else.
    - id: too-much
      text: '`describe_table` returns too much, and crowds the question out of the context.'
      why: Shorter replies would make each probe cheaper, and there would be just as many of them.
  culprits:
    - id: names-only
      text: '`{table}`, the whole of what the server says about each table up front'
      correct: true
      why: A bare name such as `fct_rv2` gives nothing to choose by, and even that costs a call.
    - id: parameter
      text: The `table` parameter of `describe_table`
      why: Fetching the details of one table on demand is right. Claude only needs to know which one.
    - id: read-only
      text: '`readOnlyHint: true` on both tools'
      why: The hint is accurate, and lets calls run in parallel. It does not cause them.
checks:
  - id: one-call
    title: Each question takes one tool call
    weight: 3
    kind: mcp-exploration
    params: { maxCalls: 1 }
    principle: A catalogue that is already in the context replaces the calls that only find out what exists.
    lesson: mcp-primitives#catalogues
  - id: lean
    title: A catalogue is attached, and costs at most 300 tokens
    weight: 2
    kind: mcp-attached
    params: { maxTokens: 300 }
    principle: A catalogue is paid for in every conversation. Give enough to choose by, and leave the details to a tool.
    lesson: mcp-primitives#catalogues
  - id: current
    title: A table added later is found as quickly
    kind: mcp-exploration
    params:
      maxCalls: 1
      addRecords:
        - { table: fct_gc1, summary: Gift vouchers and their balances, owner: Finance, columns: 'code text, balance_pence integer' }
      questions: [{ text: How much is left on unspent vouchers?, lookingFor: vouchers }]
    principle: Build the catalogue from the server's own data. One that is typed out goes stale.
    lesson: mcp-primitives#catalogues
  - id: details
    title: Claude can still fetch one table's columns
    kind: mcp-reply
    params:
      request: { feature: describe_table, arguments: '{"table": "fct_rv2"}' }
      includes: [amount_pence]
    principle: The resource says what exists. The tool still fetches what the task needs.
    lesson: mcp-primitives#primitives
hints:
  - Any tool costs a call, however good its reply. Which primitive can be in the context before the first turn?
  - Add a resource with no parameters, fill it from all the records, and have the application attach it.
  - 'Give it the text `{table}: {summary}`. The columns would break the budget, and `describe_table` already has them.'
solution:
  mcpServer.features:
    - *list
    - *describe
    - name: tables
      kind: resource
      description: Every table in the warehouse, with a line on what it holds.
      data: all
      text: '{table}: {summary}'
      attached: true
explanation:
  question: Why does a resource save calls here, and how did you decide what to put in it?
  rubric:
    - Says that the calls were exploratory, made only to learn what exists.
    - Says that a resource can be loaded before the model acts, whereas a tool always costs a call.
    - Says that the catalogue holds enough to choose a table, and that the details stay behind the tool.
  modelAnswer: >-
    Most calls only found out what each table was. The application can attach a resource before the first
    turn, so Claude starts with that overview and goes straight to one table. It has a name and a summary
    for each, built from the live records. The columns stay behind `describe_table`, because the
    catalogue is paid for in every conversation.
debrief: |
  **On the exam.** Watch for a run of calls that only discover what is available: tables, issues or
  pages of documentation. The guide's answer exposes a catalogue as an MCP resource. Another discovery tool
  shortens the search but still costs a call, and a list pasted into the system prompt goes stale.

  **Today.** Publishing a resource does not put it in the context. Something has to load it: your
  application, an `@` mention in Claude Code, or Claude's own call to the tool that reads resources.
