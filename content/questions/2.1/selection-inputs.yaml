options:
  description: The `description` of each of the two tools
  name: The `name` of each of the two tools
  order: The order of the two in the `tools` array
  system: The sentence in the `system` prompt

questions:
  - id: selection-inputs
    points: [2.1.1]
    frame: exam
    difficulty: 1
    stem: |-
      An application offers the two tools below, in this order, under the system prompt "You help staff with their questions about billing."

      ```text
      billing_search
        "Finds help articles on how billing works."
      lookup_v2
        "Finds the invoices issued to one customer."
      ```

      Asked "what did we charge Acme in March?", Claude calls `lookup_v2` in 49 runs out of 50. A colleague who is tidying the request wants to know what must be preserved. What is mainly deciding the choice?
    key: [description]
    why:
      description: >-
        Only the description connects `lookup_v2` with a customer's charges. It carries most of a tool's
        meaning, even under a poor name.
      name: >-
        On names alone, `billing_search` would be the better match, and it lost.
      order: Position is not a ranking, and the tool that won is listed second.
      system: It mentions billing, which would if anything favour the other tool.
    pivot: >-
      The choice agrees with the descriptions, against the names and the order.
    lesson: tool-use-loop#definitions
    facts: [api.tool.fields, api.tool.design]

  - id: selection-inputs-2
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 1
    stem: |-
      An application offers the two tools below, in this order, under the system prompt "Staff should see the help centre first whenever money comes up."

      ```text
      search_help_centre
        "Finds help articles on how billing works."
      find_invoices
        "Finds the invoices issued to one customer."
      ```

      Asked "what did we charge Acme in March?", Claude calls `search_help_centre` in 46 runs out of 50, and in 45 when the array is reversed. What is mainly deciding the choice?
    key: [system]
    why:
      description: >-
        The descriptions point to `find_invoices`, which lost. They usually decide, unless an instruction
        overrides them.
      name: >-
        The names also point to `find_invoices`. A name counts for most when the descriptions are thin.
      order: Reversing the array moved one run in fifty.
      system: >-
        The sentence ties any mention of money to one tool, and an instruction can outweigh good
        definitions.
    pivot: >-
      The choice goes against both names and descriptions, and agrees with an instruction.
    lesson: system-prompt-routing#keywords
    facts: [api.tool.design]
