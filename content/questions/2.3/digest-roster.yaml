reserve: true
options:
  examples: Give each subagent worked examples of choosing a tool.
  force: Give each subagent's first request a named `tool_choice`.
  merge: Give each subagent one tool with an operation argument.
  roles: Give each subagent only the tools of its own stage.

questions:
  - id: digest-roster-1
    points: [2.3.1, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: crop-science
    stem: >-
      For convenience, all four subagents are given the same 19 tools. The descriptions have been reviewed
      and are distinct. Each subagent needs a different handful, and picks a wrong tool on about one turn in
      six. What should you change?
    key: [roles]
    why:
      examples: >-
        This adds tokens to every request to teach a choice that the subagent need not face.
      force: >-
        That settles one call, and leaves every later turn with 19 tools to choose from.
      merge: >-
        The same 19-way choice moves into an argument, and loses its separate schemas.
      roles: >-
        Each decision is then among a few relevant tools, and the irrelevant ones cannot be chosen at all.
    pivot: Each subagent holds many tools that it does not need.
    today: >-
      The guide's figures are an illustration. Current documentation puts the decline at roughly 30 to 50
      tools.
    lesson: roster-size#count
    facts: [exam.count]

  - id: digest-roster-2
    points: [2.3.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      Each of the four subagents runs its own Messages API loop with four or five distinct tools, all of
      which it needs. Each must call `load_brief` before anything else, and its prompt says so. In about one
      run in six, a subagent starts with another tool. What should you change to rule that out?
    key: [force]
    why:
      examples: Examples would make the slip rarer, and you need it ruled out.
      force: >-
        Naming `load_brief` makes the first call certain, and later requests can go back to `auto`.
      merge: The model could still ask for the wrong operation first.
      roles: >-
        That has been done. A short list does not settle which tool comes first.
    pivot: The rosters are already small, and the fault is one of order.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the first tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
