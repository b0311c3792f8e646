options:
  next: The following request can use a different setting.
  order: The tools will be called in the order of their listing.
  some: The response will contain a call to one of the tools.
  'true': The call's arguments will be faithful to the input.
  which: The call will go to the tool that best suits the input.

questions:
  - id: choice-guarantees
    points: [2.3.9, 2.3.4]
    frame: exam
    difficulty: 2
    recall: true
    stem: >-
      A request offers three extraction tools and sets `tool_choice` to `any`. It is accepted and runs to
      completion. What can the application rely on? Select two.
    key: [next, some]
    why:
      next: The setting covers one request, so the next can go back to `auto`.
      order: Position in the array sets no sequence.
      some: >-
        That is the guarantee: a reply in prose alone is ruled out.
      'true': >-
        Requiring a call does nothing for its contents. If the input lacks a value, the model may invent one.
      which: The model still chooses from the descriptions, and can choose badly.
    today: Several current models refuse `any` with a 400.
    lesson: forcing-a-step#layers
    facts: [api.tool-choice.any, myth.forced-result]
    lab: any-for-extraction
