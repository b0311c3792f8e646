reserve: true
options:
  examples: Add worked routing examples to the subagent's system prompt.
  rename: Rename it so that it cannot be mistaken for the literature search.
  three: Publish its three operations as tools with their own schemas.
  validate: Check its result and call it again whenever the shape is unexpected.

questions:
  - id: trial-handler
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      `trial_data(mode, text)` gets every request that it should, and none meant for the literature search.
      `mode` is a free string. The handler knows "yields", "compare" and "protocol", which need one variety,
      two varieties and a trial number respectively. Anything else, such as "comparison", silently runs as
      "yields". Which change removes the cause?
    key: [three]
    why:
      examples: >-
        Routing to the tool is already right. Examples might make invented modes rarer, but the three
        contracts would still share one vague schema.
      rename: >-
        It is never confused with the literature search. Renaming is the cure for overlap between tools.
      three: >-
        Each operation becomes a name that the model selects, with the inputs that it needs. There is no
        string to invent and no default to fall into.
      validate: >-
        A second call has the same interface to guess at, and costs another turn. This treats the symptom.
    lesson: split-or-merge#modes
    facts: [exam.split]
