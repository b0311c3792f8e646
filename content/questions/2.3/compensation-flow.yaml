options:
  any: The first request uses `any` where it should name a tool.
  auto: The first request uses `auto` and relies on an instruction.
  late: The named `tool_choice` is applied one request too late.
  named: The named `tool_choice` is being sent on every request.

questions:
  - id: compensation-flow-1
    points: [2.3.8]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A compensation flow is meant to call `get_journey` first and then continue freely. Every run looks like this, and the results are all valid:

      ```text
      turn 1  get_journey
      turn 2  get_journey
      turn 3  get_journey
      ...  stopped at the turn limit
      ```

      Which mistake best explains it?
    key: [named]
    why:
      any: >-
        That would affect only which tool opens the run. Later turns would be free to finish.
      auto: >-
        That would sometimes skip the tool. It would not compel it again and again.
      late: >-
        That would leave the first turn free and force only the second. The third would be free again.
      named: >-
        The setting applies to each request that carries it. It has to be relaxed once the first result is
        in. Forcing only orders the calls: a payment that must never precede a check needs a gate in code
        (task 1.4).
    pivot: The same tool is called on every turn, in every run.
    today: >-
      Several current models refuse forced choices outright, so there the first request would be a 400.
    lesson: forcing-a-step#force-then-release
    facts: [api.tool-choice.tool, exam.force]
    lab: force-then-release
    preset: question-compensation-flow

  - id: compensation-flow-2
    points: [2.3.8, 2.3.9]
    frame: exam
    difficulty: 3
    scenario: rail-tickets
    stem: |-
      A compensation flow is meant to call `get_journey` first and then continue freely. All runs finish. Over 5,000 of them, the first response was:

      | First response | Runs |
      | --- | --- |
      | `get_journey` call | 4,610 |
      | another tool's call | 390 |
      | text before or instead | 0 |

      Passengers often open with "hello" or "thanks". Which mistake best explains it?
    key: [any]
    why:
      any: >-
        No text at all, even after a greeting, shows that a call is being required. `any` does not say which
        one. Naming the tool fixes the order, though a payment that must never precede a check needs a gate
        in code (task 1.4).
      auto: >-
        Under `auto`, some of 5,000 responses would contain text, particularly after a greeting.
      late: >-
        The first request would then be under `auto`, and some of 5,000 responses would contain text.
      named: >-
        A named tool would make all 5,000 first calls the same, and the runs would never finish.
    pivot: >-
      The first response is always a bare call, but not always the right one.
    today: Several current models refuse both `any` and named tools with a 400.
    lesson: forcing-a-step#traps
    facts: [api.tool-choice.any, exam.force]
    lab: force-then-release

  - id: compensation-flow-3
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A compensation flow is meant to call `get_journey` first and then continue freely. All runs finish, and none calls the tool twice. Over 5,000 of them, the first response was:

      | First response | Runs |
      | --- | --- |
      | `get_journey` call | 4,610 |
      | another tool's call | 150 |
      | text, with no call | 240 |

      Which mistake best explains it?
    key: [auto]
    why:
      any: >-
        `any` would explain the other tools, but it rules out a reply with no call.
      auto: >-
        Of the settings that allow a call, only `auto` also allows a response with none. An instruction
        makes the call likely, and naming the tool makes it certain. If a payment depends on the lookup's
        result, it needs a gate in code as well (task 1.4).
      late: >-
        It would give these first responses too, but the forced second request would then repeat
        `get_journey` in 4,610 runs, and no run calls it twice.
      named: >-
        A named tool would allow neither text nor another tool, and the runs would never finish.
    pivot: Some first responses contain no call.
    today: >-
      Several current models refuse `any` and named tools with a 400. On those, stay with `auto` and enforce
      the order in your own code.
    lesson: forcing-a-step#force-then-release
    facts: [api.tool-choice.auto, exam.force]
    lab: force-then-release
