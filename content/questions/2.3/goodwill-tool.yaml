reserve: true
options:
  capped: Swap it for a tool that credits one box, up to that box's price.
  prompt: Keep it, and state the limit on credits in the system prompt.
  remove: Take it away, and send each credit to the care team for approval.
  review: Keep it, and have a second model review the day's adjustments.

questions:
  - id: goodwill-tool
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
    lesson: scoped-tools#constrain
