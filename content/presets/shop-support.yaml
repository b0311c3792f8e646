title: Three tools that sound alike
summary: A shop's support agent whose descriptions are too thin to tell apart. Rewrite them until every prompt reaches its tool.
order: 1
workspace:
  system: You are the support assistant of an online kitchenware shop.
  tools:
    - name: get_info
      description: Retrieves information.
      input_schema:
        type: object
        properties:
          query: { type: string, description: What to look up. }
        required: [query]
    - name: get_details
      description: Retrieves details about a customer or an order.
      input_schema:
        type: object
        properties:
          query: { type: string, description: What to look up. }
        required: [query]
    - name: search
      description: Searches for information about orders, products and policies.
      input_schema:
        type: object
        properties:
          query: { type: string, description: What to look up. }
        required: [query]
  prompts:
    - { text: "Where is order 48213? It should have arrived on Monday.", expected: [get_info] }
    - { text: "Has my order 50877 been shipped yet?", expected: [get_info] }
    - { text: "Which address is on the customer account of dana@example.com?", expected: [get_details] }
    - { text: "How many loyalty points does customer C-2291 have?", expected: [get_details] }
    - { text: "What is your policy on returning opened products?", expected: [search] }
    - { text: "Thanks, that is all for today.", expected: [] }
  results:
    get_info: { content: '{"order":"48213","status":"in_transit","due":"Thursday"}' }
    get_details: { content: '{"customer":"C-2291","address":"12 Mill Lane, Leeds","points":340}' }
    search: { content: '{"article":"Returns","text":"Opened products can be returned within 30 days."}' }
