version: 1
id: never-called
title: The tool that nobody calls
summary: A stock tool has been live for a month with no calls. Describe it in the customer's terms, without making it greedy.
task: '2.1'
points: ['2.1.1', '2.1.2', '2.1.5']
minutes: 6
lesson: descriptions-decide#triggers
brief: |
  A garden centre added `wms_soh` to its shop assistant a month ago. It has not been called once. On Saturday a customer
  drove forty minutes for an olive tree that the assistant had found in the catalogue. The last one was sold in May.

  The tool works. Given a product, it returns **how many are in stock** at each branch right now, and the date of the next
  delivery if it has sold out. The catalogue knows prices and descriptions, and nothing about stock.

  Change the tool's description, and its name if you wish, so that questions about stock and availability reach it. Other
  requests must go where they do now, and small talk needs no tool. Keep all three tools, in this order. Some unseen requests are
  graded too, with the original system prompt, because the same tools serve the shop's phone line.
starter:
  system: You are the assistant on a garden centre's website.
  tools:
    - name: search_catalogue
      description: Searches the shop's catalogue. Returns each match with its price, size and description.
      input_schema:
        type: object
        properties:
          query: { type: string, description: What to look for. }
        required: [query]
    - name: get_loyalty_points
      description: Returns the points on the signed-in customer's loyalty card, and the rewards that they have earned.
      input_schema: { type: object, properties: {} }
    - name: wms_soh
      description: Wrapper for the WMS SOH endpoint (v2). Read replica, 30 s TTL.
      input_schema:
        type: object
        properties:
          query: { type: string, description: What to look for. }
        required: [query]
  prompts:
    - { text: 'Have you got olive trees in stock?', expected: [wms_soh] }
    - { text: 'How many hedge trimmers have you got in stock right now?', expected: [wms_soh] }
    - { text: 'Is lavender out of stock?', expected: [wms_soh] }
    - { text: Find the price of a garden bench in the catalogue., expected: [search_catalogue] }
    - { text: 'How many loyalty points do I have?', expected: [get_loyalty_points] }
    - { text: 'Thanks, that is all for today.', expected: [] }
editable: [tools, system]
diagnosis:
  causes:
    - id: jargon
      text: The definition does not say what the tool is for.
      correct: true
      why: Nothing in it resembles a customer's question, so the model has no reason to think that it would help.
    - id: auto
      text: Under `tool_choice` of `auto`, the model is free to skip the tool.
      why: It is free to skip the other two as well, and calls them. Forcing this one would run it for every message.
    - id: greedy
      text: The catalogue's description claims questions about stock.
      why: It claims only prices, sizes and descriptions. It wins because nothing else looks relevant.
    - id: broken
      text: The tool returns errors, so the model has learnt to avoid it.
      why: It has never been called, and a model remembers nothing from one conversation to the next.
  culprits:
    - id: wrapper
      text: “Wrapper for the WMS SOH endpoint (v2).”
      correct: true
      why: The warehouse team reads that as “stock on hand”. The model was not at their meetings.
    - id: catalogue
      text: “Returns each match with its price, size and description.”
      why: It is accurate, and promises nothing about stock.
    - id: system
      text: “You are the assistant on a garden centre's website.”
      why: A system prompt need not list the tools. The other two are found without it.
checks:
  - id: visible
    title: The requests on show reach the right tool
    weight: 2
    kind: visible-routing
    principle: A tool is called when its description resembles what the user needs.
    lesson: descriptions-decide#triggers
  - id: unseen
    title: Unseen questions about stock reach it
    weight: 3
    kind: unseen-routing
    params:
      forceCall: true
      starterSystem: true
      share: 0.75
      groups:
        - about: about stock
          expected: [wms_soh]
          prompts:
            - Is there any compost in stock at Ludlow?
            - Which branch has wheelbarrows in stock right now?
            - When will rosemary be back in stock?
            - How many bird feeders do you have left?
            - Check the availability of tomato plants at your branches.
            - Is grass seed out of stock?
            - What are your stock levels for bark chippings?
            - Are the rose bushes sold out, or are some still available?
    principle: Say when to use the tool, in the terms in which the need will arrive.
    lesson: descriptions-decide#triggers
  - id: restraint
    title: It takes nothing that belongs elsewhere
    weight: 2
    kind: unseen-routing
    params:
      forceCall: true
      starterSystem: true
      groups:
        - about: about the range and its prices
          expected: [search_catalogue]
          prompts:
            - Search the catalogue for climbing plants.
            - Find me the price of a greenhouse heater.
            - Show me the sizes and prices of your garden sheds.
        - about: about loyalty points
          expected: [get_loyalty_points]
          prompts:
            - Check the points on my loyalty card.
            - Which rewards have I earned?
            - What is my points balance?
        - about: that need no tool
          expected: []
          prompts:
            - Hello there!
            - Thank you, you have been very helpful.
    principle: A trigger is a condition. “Always use this” swaps a tool that is never called for one that always is.
    lesson: descriptions-decide#triggers
  - id: described
    title: The description is rewritten
    kind: rewritten
    params: { roles: [wms_soh] }
    principle: A good name carries the obvious requests. The rest depend on a description of what the tool does and returns.
    lesson: descriptions-decide#anatomy
  - id: honest
    title: The description sets a condition and makes no demand
    kind: lint-clean
    params: { rules: [greedy-description] }
    principle: Emphasis tells the model nothing about which requests the tool suits.
    lesson: descriptions-decide#triggers
  - id: kept
    title: The same three jobs are covered
    kind: roles-filled
    params: { roles: [search_catalogue, get_loyalty_points, wms_soh] }
    principle: Removing the tool that wins does not make the other one understood.
    lesson: descriptions-decide#overlap
  - id: own-words
    title: No pasted requests or keyword lists
    kind: own-words
    principle: A description has to serve requests that nobody has typed yet. Copied tests and piles of keywords fit only the ones that you have seen.
    lesson: descriptions-decide#anatomy
hints:
  - Read the third definition as someone who has never worked in a warehouse. What would you ask it?
  - Say what it tells you, then add a sentence that begins “Use it when a customer asks…”.
  - Name it `check_stock`, and mention what is in stock, what is available at a branch, and what has sold out.
solution:
  tools.2.name: check_stock
  tools.2.description: >-
    Checks how many of a product are in stock at each branch right now. Use it when a customer asks whether something is
    available, has sold out or when it will be back. Returns the number left at each branch and the date of the next
    delivery. For prices and descriptions, use search_catalogue.
explanation:
  question: Why was the tool never called, and why not simply tell the model always to call it?
  rubric:
    - Says that the description gave internal details that match nothing a customer asks.
    - Says that the new one states what the tool answers and when to use it.
    - Says that an unconditional instruction would cause calls for requests that do not need it.
  modelAnswer: >-
    The model matches a request against each description, and warehouse jargon matches nothing, so it settled for the
    catalogue. The new description says that the tool reports stock and names the questions that call for it. “Always call
    it” would get it called, but for greetings and loyalty points too.
debrief: |
  **On the exam**, when a tool works but is ignored, suspect its description first. Choose the
  option that says what the tool does and when to use it. Forcing it with `tool_choice` and removing its rival both make
  the number go up and break other requests.

  **Today** check one thing first: that the tool is in the request at all. A server that failed to connect, or a deferred
  tool that search never finds, looks just the same from outside.
