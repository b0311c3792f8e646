reserve: true
options:
  id: The recipe code that it expects, with a sample
  omits: >-
    The fact that it leaves out "may contain" warnings
  retired: What it returns for a recipe that has been withdrawn
  sibling: The tool to use instead for calories and nutrients
  when: The kinds of question that should lead to a call

questions:
  - id: allergen-description-1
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
      retired: >-
        It is a fair edge case to document, but neither fault involves a withdrawn recipe.
      sibling: No nutrition questions are reaching it. A boundary helps when they do.
      when: >-
        The tool is already called for every allergy question. Triggers help a tool that is being overlooked.
    pivot: >-
      The tool is chosen correctly, but its input and output are misunderstood.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]

  - id: allergen-description-2
    points: [2.1.5, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      `get_allergens` is described as "Returns allergens." A review finds that its calls are all accepted and its results are relayed accurately. It also finds two faults. Asked "is the laksa all right for a coeliac?", the agent answers from general knowledge. And asked how much salt a dish has, it calls this tool and gets nothing useful.

      What should the description gain to fix these faults? Select two.
    key: [sibling, when]
    why:
      id: Every call is accepted, so the model is finding the right input.
      omits: >-
        The results are being relayed accurately. This matters when the agent claims more than they show.
      retired: >-
        It is a fair edge case to document, but neither fault involves a withdrawn recipe.
      sibling: >-
        Salt is a nutrition question, and the description should say where those go.
      when: >-
        The model does not connect a question about a condition with this tool. Naming such questions makes
        it call.
    pivot: The tool works when called, but is both missed and called needlessly.
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
