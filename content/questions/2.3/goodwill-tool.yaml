reserve: true
options:
  capped: Swap it for a tool that credits one box, up to that box's price.
  prompt: Keep it, and state the limit on credits in the system prompt.
  remove: Take it away, and pass requests for credit to the care team.
  review: Keep it, and have a second model review the day's adjustments.

questions:
  - id: goodwill-tool-1
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      The agent compensates for damaged boxes about 900 times a day, using `adjust_account(field, value)`.
      It has also used that tool to change a subscriber's plan price and to credit £400. The business wants
      routine credits to stay instant, and wants those other uses to be impossible. What should you do with
      the tool?
    key: [capped]
    why:
      capped: >-
        The frequent, legitimate action remains, and the handler's checks rule out the rest.
      prompt: An instruction makes misuse less likely without making it impossible.
      remove: That is safe, but 900 routine credits a day would wait for a person.
      review: Mistakes would be found after they had taken effect.
    pivot: Credits are frequent and have to stay instant.
    lesson: scoped-tools#constrain

  - id: goodwill-tool-2
    points: [2.3.5, 2.3.6]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      The agent gives about five credits a week using `adjust_account(field, value)`, its only use for that
      tool. It has also used it to change a subscriber's plan price. Finance has now ruled that a named
      member of staff must decide every credit, of any size, and accepts a day's delay. What should you do
      with the tool?
    key: [remove]
    why:
      capped: >-
        A narrower tool is right when the agent should still act. Here even a small credit would break the
        rule.
      prompt: The agent would still be able to issue credits and change prices.
      remove: >-
        The role no longer needs any part of the tool, and five handovers a week cost little.
      review: A model's review after the event is not a person's decision before it.
    pivot: Deciding credits is no longer part of the agent's role.
    lesson: scoped-tools#constrain
