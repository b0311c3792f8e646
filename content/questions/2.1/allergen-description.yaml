reserve: true
options:
  id: The recipe code that it expects, with a sample
  omits: The fact that it leaves out "may contain" warnings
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
      `get_allergens(recipe)` is described as "Returns allergens." It lists a recipe's deliberate ingredients, for current and withdrawn recipes alike. A separate tool, `get_nutrition`, covers calories and salt. These are typical of the week's flagged chats:

      ```text
      "Is there sesame in the katsu?"
        get_allergens("Chicken katsu") -> rejected
        get_allergens("katsu") -> rejected

      "Any trace of nuts in R-2210?"
        get_allergens("R-2210") -> ["milk", "wheat"]
        "No, it is free of all traces of nuts."
      ```

      The pack for R-2210 carries a warning about peanuts. What should the description gain to fix these faults? Select two.
    key: [id, omits]
    why:
      id: >-
        The rejected calls pass a title because nothing says that a code is needed or what one looks like.
      omits: >-
        The agent reads absence from the list as safety. It has to be told what the result does not cover.
      retired: >-
        It is a fair edge case to document, but neither fault involves a withdrawn recipe.
      sibling: >-
        Both chats are about allergens, so this was the right tool. A boundary helps when nutrition
        questions reach it.
      when: >-
        Both questions led to a call. Triggers help a tool that is being overlooked.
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
      `get_allergens(recipe)` is described as "Returns allergens." It lists a recipe's deliberate ingredients, for current and withdrawn recipes alike. A separate tool, `get_nutrition`, covers calories and salt. These are typical of the week's flagged chats:

      ```text
      "Is R-1874 all right for a coeliac?"
        no call
        "Laksa is usually made with rice noodles."

      "I react badly to salt. How much is in R-2210?"
        get_allergens("R-2210") -> ["milk", "wheat"]
        "I'm afraid I can't see that."
      ```

      Both recipes are on this week's menu. What should the description gain to fix these faults? Select two.
    key: [sibling, when]
    why:
      id: >-
        The one call that was made used a valid code and was accepted. A format helps when calls are
        rejected.
      omits: >-
        Neither reply claims more than the list shows. This matters when the agent promises that there are
        no traces.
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
