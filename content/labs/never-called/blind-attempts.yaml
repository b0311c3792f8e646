# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: name kept'
  edits:
    tools:
    - name: search_catalogue
      description: Searches the shop's catalogue. Returns each match with its price, size and description.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
    - name: get_loyalty_points
      description: Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
      input_schema:
        type: object
        properties: {}
    - name: wms_soh
      description: Checks a product's live stock and availability by branch. Gives the next delivery date if sold out.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
- name: 'thorough, docs style: rename and bound the catalogue too'
  edits:
    tools:
    - name: search_catalogue
      description: Searches the shop's catalogue. Returns each match with its price, size and description. A listing does
        not mean the item is in stock; use check_stock to find that out.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
    - name: get_loyalty_points
      description: Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
      input_schema:
        type: object
        properties: {}
    - name: check_stock
      description: Checks the current stock level of a product at every branch of the garden centre. Use this tool when a
        customer asks whether an item is available, how many are left, which branch has it or when it will be back, and before
        suggesting that they travel to buy it. It returns the number of units at each branch and, for sold-out items, when
        more are expected to be delivered. It does not return prices or product descriptions; use search_catalogue for those.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: The plant or product to check, e.g. terracotta pot.
        required:
        - query
- name: 'chatty: everyday words'
  edits:
    tools:
    - name: search_catalogue
      description: Searches the shop's catalogue. Returns each match with its price, size and description.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
    - name: get_loyalty_points
      description: Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
      input_schema:
        type: object
        properties: {}
    - name: have_we_got_it
      description: Somebody wants to know if we've actually got something on the shelves before they come over? Ask this.
        It tells you how many each shop has left this minute, and if we've run out, when the next lot's coming in. The catalogue
        lists things we haven't had for months, so don't trust it on what's in stock.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
- name: 'structured: use when / not for'
  edits:
    tools:
    - name: search_catalogue
      description: Searches the shop's catalogue. Returns each match with its price, size and description.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: What to look for.
        required:
        - query
    - name: get_loyalty_points
      description: Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
      input_schema:
        type: object
        properties: {}
    - name: get_branch_inventory
      description: |-
        Purpose: real-time stock availability.
        Use when:
        - asked if a product is in stock, available or sold out
        - asked for quantities, or which branch has it
        - asked for a restock date
        Not for:
        - prices, sizes, descriptions -> search_catalogue
        - points and rewards -> get_loyalty_points
        Returns: units per branch; next delivery date when there are none.
      input_schema:
        type: object
        properties:
          query:
            type: string
            description: Product name.
        required:
        - query
