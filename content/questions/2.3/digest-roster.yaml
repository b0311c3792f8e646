reserve: true
options:
  examples: Give each subagent worked examples of choosing a tool.
  force: Give each subagent's first request a named `tool_choice`.
  merge: Give each subagent one tool with an operation argument.
  roles: Give each subagent only the tools that it is seen to need.

questions:
  - id: digest-roster-1
    points: [2.3.1, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: crop-science
    stem: |-
      Each of four subagents runs its own Messages API loop, and all were set up from one template. Agronomists say that digests cite odd sources. You label a week of calls:

      | Subagent | Holds | Needs | Wrong calls |
      | --- | --- | --- | --- |
      | literature | 19 | 4 | 17% |
      | trials | 19 | 5 | 15% |
      | weather | 19 | 3 | 18% |
      | synthesis | 19 | 2 | 21% |

      The wrong calls fall evenly across the turns of a run, and most are to a tool that another subagent needs. What should you change?
    key: [roles]
    why:
      examples: >-
        This adds tokens to every request to teach a choice that the subagent need not face. Examples suit a
        few borderline choices within a sound roster (task 4.2).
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
    stem: |-
      Each of four subagents runs its own Messages API loop, and all were set up from one template. Agronomists say that some digests cover the wrong region. You label a week of runs:

      | Subagent | Holds | Needs | Began with `load_brief` |
      | --- | --- | --- | --- |
      | literature | 5 | 4 | 84% |
      | trials | 5 | 5 | 81% |
      | weather | 4 | 4 | 86% |
      | synthesis | 3 | 3 | 83% |

      The brief gives the region, and every faulty digest comes from a run that loaded it late. Each prompt says to load it first. What should you change to rule the fault out?
    key: [force]
    why:
      examples: Examples would make the slip rarer, and you need it ruled out.
      force: >-
        Naming `load_brief` makes the first call certain, and later requests can go back to `auto`.
      merge: The model could still ask for the wrong operation first.
      roles: >-
        That would remove one tool from one subagent. A short list does not settle which tool comes first.
    pivot: The rosters are already small, and the fault is one of order.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the first tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
