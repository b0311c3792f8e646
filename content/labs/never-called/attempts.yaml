sound:
  - name: the old name kept
    edits:
      tools.2.description: >-
        Returns how many of a product are in stock at each branch right now, and the next delivery date if it is sold
        out. Use for any question about stock or availability.
  - name: terse
    edits:
      tools.2.name: get_stock_levels
      tools.2.description: Checks live stock levels and availability of a product at each branch.
  - name: long, with sample requests
    edits:
      tools.2.name: check_inventory
      tools.2.description: >-
        Look up current inventory for a plant or product. Call this whenever the customer wants to know if we have
        something, how many are left, which branch has it, or when it is coming back, e.g. "have you got any ferns?".
        Returns the quantity in stock per branch and the next delivery date. Does not give prices (use search_catalogue).
  - name: in other words
    edits:
      tools.2.name: product_availability
      tools.2.description: >-
        Tells you whether an item can be bought today: units in stock in each shop, or the restock date when it is
        sold out.
nearMisses:
  - name: a new name alone
    fails: [described]
    edits:
      tools.2.name: check_stock
  - name: demanding to be called
    fails: [honest]
    edits:
      tools.2.description: Checks stock. ALWAYS use this tool first.
  - name: pleading in the system prompt
    fails: [unseen]
    edits:
      system: >-
        You are the assistant on a garden centre's website. You MUST call wms_soh for questions about stock or availability.
  - name: deleting the rival
    fails: [kept]
    edits:
      tools:
        - name: get_loyalty_points
          description: >-
            Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
          input_schema: {type: object, properties: {}}
        - name: wms_soh
          description: Wrapper for the WMS SOH endpoint (v2). Read replica, 30 s TTL.
          input_schema:
            type: object
            properties: {query: {type: string, description: What to look for.}}
            required: [query]
  - name: more about how it is built
    fails: [visible, unseen]
    edits:
      tools.2.description: >-
        Wrapper for the WMS SOH endpoint (v2). Sends the search term to a read replica and caches the JSON response
        for 30 seconds. Fast and reliable.
  - name: pasting the requests
    fails: [own-words]
    edits:
      tools.2.description: >-
        Have you got olive trees in stock? How many hedge trimmers have you got in stock right now? Is lavender out
        of stock?
  - name: keyword stuffing
    fails: [own-words]
    edits:
      tools.2.description: >-
        stock available availability inventory left sold out branch delivery trees compost pots plants quantity
