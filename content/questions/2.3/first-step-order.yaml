options:
  any-all: Set `tool_choice` to `any` on every request that is made.
  auto-all: Set `tool_choice` to `auto` on every request that is made.
  every: Name `find_order` in `tool_choice` on every request that is made.
  first-only: >-
    Name `find_order` in `tool_choice` on the first request, then use `auto`.

questions:
  - id: first-step-order-1
    points: [2.3.8]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Damage reports arrive from a form that includes the order number. The agent must load the order with `find_order` before anything else, then use whichever other tools the case needs, and end with a written reply. In 7% of runs it books a collection without loading the order.

      How should the loop be configured?
    key: [first-only]
    why:
      any-all: >-
        The first call could still be the collection, and the agent could never give its written reply.
      auto-all: >-
        This leaves the order of steps to the model, which is how the 7% arise.
      every: >-
        Each response would be another `find_order` call, so the run could never move on.
      first-only: >-
        The first turn is guaranteed, and later turns are free to use other tools and to finish in text.
    pivot: One known tool must come first, and the rest is open.
    today: >-
      Several current models refuse forced choices, and the Agent SDK has no `tool_choice`. Offering only
      the first tool, or gating the others in code, keeps the order there.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
    lab: force-then-release

  - id: first-step-order-2
    points: [2.3.4]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      The chat window takes any message. Many are general, such as "do you deliver to Orkney?", and many others omit the order number, so the agent has to ask for it before `find_order` is of any use. No step has to come first, and replies are written to the customer.

      How should the loop be configured?
    key: [auto-all]
    why:
      any-all: The agent could never ask for the number or answer in words.
      auto-all: >-
        The model has to be free to choose between speaking and calling on each turn.
      every: The agent could do nothing except look up orders.
      first-only: >-
        With no order number to hand, a forced call has to invent one. Force a step only when its inputs are
        sure to be there.
    pivot: The right first move is often a question or a plain answer.
    lesson: forcing-a-step#limits
    facts: [api.tool-choice.auto]
    lab: force-then-release

  - id: first-step-order-3
    points: [2.3.9]
    frame: exam
    difficulty: 3
    scenario: furniture-returns
    stem: |-
      An overnight job works through carriers' exception notices with nobody reading its text. Depending on the notice, it may begin with `find_order`, `trace_parcel` or neither. The loop ends when the model calls `close_case`. Some runs stall because the model writes a paragraph instead of acting.

      How should the loop be configured?
    key: [any-all]
    why:
      any-all: >-
        Each turn has to be an action and the model picks which. Since finishing is itself a tool, the loop
        can still end.
      auto-all: This is the setting that allows the stalls.
      every: The model could never reach `close_case`.
      first-only: >-
        Not every notice should start there, and the later turns could still be prose.
    pivot: Every turn must be some call, and a tool ends the loop.
    today: >-
      Several current models refuse `any` with a 400. On those, use `auto` and have the loop answer a prose
      turn by asking for a call.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, exam.force]
    lab: any-for-extraction

  - id: first-step-order-4
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 3
    scenario: furniture-returns
    stem: |-
      A batch job makes exactly one request for each customer email, and uses the arguments of a `find_order` call as its extracted data. It sends no results back. To share code with the chat agent, it offers the full set of tools. The team wants one setting that holds for the whole job, and any other response is a failure.

      How should the job be configured?
    key: [every]
    why:
      any-all: An email about a late van could produce a call to a different tool.
      auto-all: This allows both prose and other tools.
      every: >-
        Forcing on every request traps a loop, but there is no loop here. Each independent request needs
        exactly this call.
      first-only: >-
        There are no later turns to release. In a job that runs on one setting, every email after the first
        would be left to `auto`.
    pivot: Each request stands alone and must yield the same tool's call.
    today: >-
      Several current models refuse a named tool with a 400. Structured output is the direct way to get
      fixed JSON from them.
    lesson: tool-choice#modes
    facts: [api.tool-choice.tool, exam.force]
