version: 1
id: flooded-context
title: The result that filled the context
summary: A tool returns every field of 240 orders. Trim and page it without making the agent wrong.
task: '2.2'
frame: today
minutes: 6
noTyping: true
lesson: parameters-and-results#lean-results
simulator: errors
brief: |
  A wholesaler's support agent calls `list_orders`, which hands back the database's rows as they are, newest first.
  For most customers that is fine. For a café chain with 240 orders, one call uses tens of thousands of tokens, and a
  few turns later the agent has lost track of what the customer asked.

  Choose the fields, the page size and what the result says about the rest of the list.

  - One result must fit in 1,500 tokens.
  - The agent must still answer all four questions correctly, in at most three calls each.
starter:
  errors:
    payload:
      tool: list_orders
      total: 240
      budget: 1500
      fields:
        - { name: order_id, values: ['ORD-48#'] }
        - { name: placed_on, values: ['2026-11-28', '2026-11-21', '2026-11-14'] }
        - { name: status, values: [in transit, delivered, delivered, returned] }
        - { name: summary, values: [12 kg espresso beans, 40 cases oat milk, 2 grinder burr sets] }
        - { name: total_gbp, values: ['214.80', '612.00', '98.50'] }
        - { name: row_uuid, values: ['7c1e#-52ab-4f0d-9e37-b81d6a40#'] }
        - { name: warehouse_route, values: ['DC2/aisle-14/bay-07/wave-#/dock-3'] }
        - { name: billing_address, values: ['Accounts Payable, Unit 4, Canal Wharf, Leeds LS11 5PS, United Kingdom'] }
        - { name: invoice_url, values: ['https://files.example.com/invoices/2026/#.pdf?sig=9f2c41d07be85a63c1d4e7f0a2b9'] }
        - { name: audit_trail, values: ['created by edi-import; priced by rules-v7; picked by wms-2; label printed; manifest closed; synced to ledger'] }
        - { name: sync_etag, values: ['W/"a3f9#c07d41e8b256"'] }
      questions:
        - { text: 'Has my latest order arrived yet?', needs: [status], depth: 1 }
        - { text: 'What did we pay for the oat milk on 21 November?', needs: [placed_on, summary, total_gbp], depth: 2 }
        - { text: 'What is the number of the order we returned, about forty orders back?', needs: [order_id, status], depth: 40 }
        - { text: 'How many orders have we placed in all?', depth: count }
      shape:
        fields: [order_id, placed_on, status, summary, total_gbp, row_uuid, warehouse_route, billing_address, invoice_url, audit_trail, sync_etag]
        pageSize: 240
editable: [errors.payload.shape]
diagnosis:
  causes:
    - id: unshaped
      text: The tool returns far more than any question needs.
      correct: true
      why: A result is sent again with every later turn, and it competes for attention with what the customer said.
    - id: small-window
      text: The model's context window is too small for customers of this size.
      why: A larger window postpones the overflow, and you would still pay for the clutter on every turn.
    - id: prompt
      text: The system prompt does not tell the agent which fields matter and which ones it should pass over.
      why: The tokens are spent before the agent can ignore anything. Only the tool can leave them out.
  culprits:
    - id: everything
      text: All 11 fields, with a page size of 240
      correct: true
      why: Width and length multiply. Cutting only one of them is not enough here.
    - id: order-id
      text: '`order_id`'
      why: It is short, and the agent needs it to name an order or pass it to another tool.
    - id: question
      text: '“How many orders have we placed in all?”'
      why: It sounds as if it needs every row, but one number in the result answers it.
checks:
  - id: size
    title: One result fits in 1,500 tokens
    kind: result-size
    principle: Return the fields that the agent's decisions need, a page at a time.
    lesson: parameters-and-results#lean-results
  - id: answers
    title: Every question is answered in three calls or fewer
    kind: result-answers
    params: { maxCalls: 3 }
    principle: A shortened list must say that it is shortened, and how to get the rest.
    lesson: parameters-and-results#pagination
hints:
  - Read the four questions and list the fields that they use. The rest can go.
  - Five fields of 240 orders are still too much. Once you cut the list, how does the agent know that it was cut?
  - Keep the first five fields, return 20 orders a page, and add the total and a cursor.
solution:
  errors.payload.shape:
    fields: [order_id, placed_on, status, summary, total_gbp]
    pageSize: 20
    signals: [total, cursor]
explanation:
  question: Why trim in the tool, and what keeps a shortened result from misleading the agent?
  rubric:
    - Says that results stay in the context and cost tokens and attention on later turns.
    - Says that fields are chosen by what the agent's tasks need.
    - Says that a silent cut makes part of a list look like all of it, and that a total or cursor prevents this.
  modelAnswer: >-
    Whatever a tool returns is carried through every later turn, so only the tool can save those tokens. I kept the five
    fields that the questions use and paged the list. A page with no marker looks like the whole history, so the result
    gives the total, which also answers the count, and a cursor for older orders.
debrief: |
  **On the exam,** bloated results belong to task 5.1, on managing context. The guide trims to the relevant fields
  before the result enters the conversation, rather than buying a larger window or summarising afterwards.

  **Today,** Claude Code warns when an MCP result passes 10,000 tokens, and by default saves one above 25,000 to a file.
  That protects the context, but the agent must then search the file for what a leaner tool would have told it.
