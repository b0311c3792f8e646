reserve: true
options:
  capped: Swap it for a tool that credits one box, up to that box's price.
  prompt: Keep it, and state the policy on credits in the system prompt.
  remove: Take it away, and pass requests for credit to the care team.
  review: Keep it, and have a second model review the day's adjustments.

questions:
  - id: goodwill-tool-1
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      The agent compensates for damaged boxes with `adjust_account(field, value)`. The care team has six people, and customers expect an answer within two minutes. Finance will accept a credit of up to a box's price on the agent's word, and says that nothing else may ever go through. Yesterday's calls:

      | Call | Count |
      | --- | --- |
      | credit, £4 to £45 (within the box's price) | 912 |
      | credit, £400 | 1 |
      | `plan_price` set to 0 | 2 |

      What should you do with the tool?
    key: [capped]
    why:
      capped: >-
        The frequent, legitimate action remains, and the handler's checks rule out the rest.
      prompt: >-
        An instruction makes misuse less likely without making it impossible. Where money is at stake and
        the rule has no exceptions, the guide wants it in code (tasks 1.4 and 1.5).
      remove: That is safe, but 900 routine credits a day would wait for a person.
      review: >-
        Mistakes would be found after they had taken effect. A review can measure a problem, but cannot
        prevent one.
    pivot: Credits are frequent and have to stay instant.
    lesson: scoped-tools#constrain

  - id: goodwill-tool-2
    points: [2.3.5, 2.3.6]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      The agent compensates for damaged boxes with `adjust_account(field, value)`. The care team has six people, and customers are told to expect a decision within a day. After an audit, Finance requires a named employee to authorise any money given back. Last month's calls:

      | Call | Count |
      | --- | --- |
      | credit, £4 to £45 (within the box's price) | 21 |
      | credit, £400 | 0 |
      | `plan_price` set to 0 | 1 |

      What should you do with the tool?
    key: [remove]
    why:
      capped: >-
        A narrower tool is right when the agent should still act. Here even a small credit would break the
        rule.
      prompt: >-
        The agent would still be able to issue credits and change prices. An instruction suits a norm that
        leaves room for discretion.
      remove: >-
        The role no longer needs any part of the tool, and five handovers a week cost little.
      review: A model's review after the event is not a person's decision before it.
    pivot: Deciding credits is no longer part of the agent's role.
    lesson: roster-size#roles

  - id: goodwill-tool-3
    points: [2.3.6, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      The agent compensates for damaged boxes with `credit_box(amount)`, whose handler refuses more than the box's price or a second credit for one box. Finance is content with that ceiling, but would like about £5 for one spoiled ingredient, with discretion to go higher. Nobody has told the agent. Yesterday's calls:

      | Call | Count |
      | --- | --- |
      | whole box spoiled, full price credited | 130 |
      | one ingredient, full price credited | 702 |
      | one ingredient, £5 or so | 80 |

      What should you do with the tool?
    key: [prompt]
    why:
      capped: >-
        That is the tool that it has. Every one of these credits is within the cap.
      prompt: >-
        Code is for what must never happen, and that is in place. A norm with room for discretion is what an
        instruction is for. If £5 were a limit that must never be passed, the guide would want a hook or a
        check in the handler (task 1.5).
      remove: >-
        Some 900 credits a day would wait for a person, to cure something that the agent was never told.
      review: >-
        A reviewer would need the same guidance, and would find the excess after it had been paid.
    pivot: >-
      The hard limit is already enforced, and what is missing is guidance on judgement.
    lesson: scoped-tools#constrain
