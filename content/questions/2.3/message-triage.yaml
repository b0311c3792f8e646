reserve: true
options:
  any: Set `tool_choice` to `any`, and keep the present tools.
  auto: Set `tool_choice` to `auto`, and add an instruction to call a tool.
  named: Set `tool_choice` to the most used tool, and keep the others listed.
  other: Set `tool_choice` to `any`, and add a tool for unclassified messages.

questions:
  - id: message-triage-1
    points: [2.3.9]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      A triage step offers `route_delivery`, `route_billing` and `route_recipe`, and the code after it fails when a response has no call. Its prompt already says "Always call a tool." Messages come from a form whose three subjects are not passed on. You label 1,000:

      | Really about | Count | Right call | Prose |
      | --- | --- | --- | --- |
      | delivery | 700 | 676 | 24 |
      | billing | 210 | 205 | 5 |
      | recipes | 90 | 89 | 1 |

      The prose replies are mostly sympathy for a ruined dinner. What is the simplest change that guarantees a usable call?
    key: [any]
    why:
      any: A call becomes mandatory, and one of the three is always appropriate.
      auto: That is the present arrangement, and it fails 3% of the time.
      named: >-
        Every message would go to one queue, whatever its subject. Name a tool when all the inputs are of
        its kind.
      other: >-
        It would work, but the extra tool has no messages to catch and gives the model a way to avoid
        deciding. A catch-all is right when some inputs fit nothing, as with the `other` value that task 4.3
        recommends.
    pivot: Every message fits one of the existing tools.
    today: >-
      Several current models refuse `any` with a 400. On those, nothing guarantees a call, so use `auto` and
      check each reply.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, exam.force]

  - id: message-triage-2
    points: [2.3.9, 2.3.4]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: |-
      A triage step offers `route_delivery`, `route_billing` and `route_recipe`, and the code after it fails when a response has no call. Its prompt already says "Always call a tool." Messages come from the company's public mailbox. You label 1,000:

      | Really about | Count | Right call | Prose |
      | --- | --- | --- | --- |
      | delivery | 630 | 626 | 4 |
      | billing | 190 | 189 | 1 |
      | recipes | 80 | 80 | 0 |
      | jobs, press | 100 | - | 93 |

      Each queue's team is measured on how quickly it clears its own work. What is the simplest change that guarantees a usable call?
    key: [other]
    why:
      any: >-
        A call is guaranteed, but job applications would be forced into one of the three queues.
      auto: >-
        An instruction guarantees nothing, and messages that fit no tool are the likeliest to get prose.
      named: >-
        Every message, job applications included, would land in one queue. Name a tool when all the inputs
        are of its kind.
      other: >-
        When a call is compulsory, every input needs a truthful one. The extra tool supplies it.
    pivot: Some messages fit none of the existing tools.
    today: >-
      Several current models refuse `any` with a 400. On those, nothing guarantees a call, so use `auto` and
      check each reply.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, exam.force]
