reserve: true
options:
  id: The recipe code that it expects, with a sample
  omits: >-
    The fact that it leaves out "may contain" warnings
  sibling: The tool to use instead for calories and nutrients
  speed: The time that a typical call takes to return
  when: The kinds of question that should lead to a call

questions:
  - id: allergen-description
    points: [2.1.2, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      `get_allergens` is described as "Returns allergens." A review finds that it is called for every allergy question and for nothing else. It also finds two faults. Calls that pass a dish's title are rejected. And the agent has told customers that a dish is free of traces of nuts, on the strength of a list that covers deliberate ingredients only.

      What should the description gain to fix these faults? Select two.
    key: [id, omits]
    why:
      id: >-
        The rejected calls pass a title because nothing says that a code is needed or what one looks like.
      omits: >-
        The agent reads absence from the list as safety. It has to be told what the result does not cover.
      sibling: No nutrition questions are reaching it. A boundary helps when they do.
      speed: Latency has no bearing on either fault.
      when: >-
        The tool is already called for every allergy question. Triggers help a tool that is being overlooked.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
