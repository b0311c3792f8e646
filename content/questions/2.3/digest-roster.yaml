reserve: true
options:
  examples: Give each subagent worked examples of choosing among all the tools.
  force: Give each subagent a forced `tool_choice` for its most used tool.
  merge: Give each subagent one tool that takes any operation as an argument.
  roles: Give each subagent only the four or five tools of its own stage.

questions:
  - id: digest-roster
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
      force: Each subagent needs several tools, and could then call only one.
      merge: >-
        The same 19-way choice moves into an argument, and loses its separate schemas.
      roles: >-
        Each decision is then among a few relevant tools, and the irrelevant ones cannot be chosen at all.
    today: >-
      The guide's figures are an illustration. Current documentation puts the decline at roughly 30 to 50
      tools.
    lesson: roster-size#count
    facts: [exam.count]
