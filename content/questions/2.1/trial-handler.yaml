reserve: true
options:
  examples: Add worked routing examples to the subagent's system prompt.
  rename: Give it a name and description that set it apart from its neighbour.
  three: Publish each of its operations as a tool with its own schema.
  validate: Check its result and call it again whenever the shape is unexpected.

questions:
  - id: trial-handler-1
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
    pivot: It is selected correctly, but a free-text mode hides three contracts.
    lesson: split-or-merge#modes
    facts: [exam.split]

  - id: trial-handler-2
    points: [2.1.6, 2.1.3]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      `trial_data(variety)` always returns one table of yields from Greenfold's own plots, and is described
      as "Finds trial results". The literature search, `find_trials`, is described as "Finds results of
      trials". Each gets about 40% of the other's requests. Which change to `trial_data` removes the cause?
    key: [rename]
    why:
      examples: >-
        Examples would spend tokens on every request to work round two definitions that still say the same
        thing.
      rename: >-
        As `get_own_plot_yields`, described to match, it no longer competes for questions about published
        papers.
      three: It has only one operation. Splitting is for a tool that hides several.
      validate: >-
        Its result always has the same shape. The fault is in which requests reach it.
    pivot: It has one contract, but reads just like the literature search.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
