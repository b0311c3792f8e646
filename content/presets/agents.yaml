title: A support team of agents
summary: A coordinator and three subagents. Move their tools, change the rules, and follow each request and call.
simulator: agents
workspace:
  agents:
    mcpTools:
      - { name: mcp__orders__track_parcel, description: Tracks a parcel and gives its expected delivery date., readOnly: true }
      - { name: mcp__orders__change_address, description: Changes the delivery address of an order that has not shipped. }
      - { name: mcp__billing__get_invoice, description: Returns a copy of the invoice for an order., readOnly: true }
      - { name: mcp__billing__issue_refund, description: Refunds a payment to the customer's card. }
      - { name: mcp__help__search_articles, description: Searches the help centre for product guides and instructions., readOnly: true }
    options:
      tools: [Agent, Read, Bash]
      allowedTools: [mcp__orders, mcp__billing, mcp__help]
      disallowedTools: [Bash(rm *)]
      askRules: [mcp__billing__issue_refund]
    subagents:
      - { name: delivery, description: 'Handles parcels, delivery dates and addresses.', tools: [mcp__orders] }
      - { name: billing, description: 'Handles invoices, payments and refunds.', tools: [mcp__billing] }
      - { name: advice, description: Explains how to use and care for a product from the help centre's guides. }
    requests:
      - { text: 'Where is my parcel?', expected: [mcp__orders__track_parcel] }
      - { text: 'Is there a guide on how to descale the kettle?', expected: [mcp__help__search_articles] }
      - { from: billing, text: Track the parcel to see whether it was delivered., expected: [mcp__orders__track_parcel] }
    calls:
      - { agent: billing, tool: mcp__billing__issue_refund, note: Allowed and also under an ask rule }
      - { agent: advice, tool: mcp__orders__change_address, note: Inherited }
      - { agent: delivery, tool: mcp__billing__get_invoice, note: Outside its list }
