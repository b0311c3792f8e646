title: The same three tools, repaired
summary: Each name says what the tool is for, and each description says what it takes, what it returns and which neighbour to use instead.
order: 2
workspace:
  system: You are the support assistant of an online kitchenware shop.
  tools:
    - name: track_order
      description: >-
        Finds where an order is, given its order number. Returns whether it has shipped, the carrier and the
        expected delivery date. Use it when someone asks about a late, missing or recent delivery. It does not
        cover account details; use get_customer_account for those.
      input_schema:
        type: object
        properties:
          order_number: { type: string, description: "The five-digit order number, such as 31005." }
        required: [order_number]
    - name: get_customer_account
      description: >-
        Reads a customer's account, given their email address or customer id. Returns the name, saved address
        and loyalty points. Use it for questions about the person and their membership. It does not track
        deliveries; use track_order for those.
      input_schema:
        type: object
        properties:
          customer: { type: string, description: "The customer, as an id such as C-1040 or an address such as kim@example.com." }
        required: [customer]
    - name: search_help_articles
      description: >-
        Searches the shop's help articles on policies such as returns, warranties and payment. Returns the three
        closest passages with their titles. Use it for general questions whose answer is the same for everyone.
        It does not know the status of a particular order; use track_order for that.
      input_schema:
        type: object
        properties:
          query: { type: string, description: The question in a few words. }
        required: [query]
  prompts:
    - { text: "Where is order 48213? It should have arrived on Monday.", expected: [track_order] }
    - { text: "Has my order 50877 been shipped yet?", expected: [track_order] }
    - { text: "Which address is on the customer account of dana@example.com?", expected: [get_customer_account] }
    - { text: "How many loyalty points does customer C-2291 have?", expected: [get_customer_account] }
    - { text: "What is your policy on returning opened products?", expected: [search_help_articles] }
    - { text: "Thanks, that is all for today.", expected: [] }
  results:
    track_order: { content: '{"order":"48213","status":"in_transit","due":"Thursday"}' }
    get_customer_account: { content: '{"customer":"C-2291","address":"12 Mill Lane, Leeds","points":340}' }
    search_help_articles: { content: '{"article":"Returns","text":"Opened products can be returned within 30 days."}' }
