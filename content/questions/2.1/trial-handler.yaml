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
    stem: |-
      The trials subagent holds `trial_data(mode, text)`, described as "Finds trial results", and a literature search, `find_trials`. Growers have complained about three digests, and you pull the calls behind them:

      ```text
      "Compare Skyfall with Extase on our plots"
        trial_data("comparison", "Skyfall, Extase")
        yields for Skyfall alone
      "How was our trial 88 laid out?"
        trial_data("method", "88")
        yields for a variety called "88": none
      "Protocol for our trial 91?"
        trial_data("protocol", "Skyfall")
        error: expected a trial number
      ```

      Each question was about Greenfold's own plots, which only `trial_data` covers. Which change to it removes the cause?
    key: [three]
    why:
      examples: >-
        Routing to the tool is already right. Examples might make invented modes rarer, but the three
        contracts would still share one vague schema.
      rename: >-
        The description is thin, but all three questions reached the right tool. Renaming is the cure for
        overlap between tools.
      three: >-
        Each operation becomes a name that the model selects, with the inputs that it needs. There is no
        string to invent and no default to fall into.
      validate: >-
        A second call has the same interface to guess at, and costs another turn. This treats the symptom.
    pivot: It is selected correctly, but a free-text mode hides three contracts.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#modes
    facts: [exam.split]

  - id: trial-handler-2
    points: [2.1.6, 2.1.3]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      The trials subagent holds `trial_data(mode, text)`, described as "Finds trial results", and a literature search, `find_trials`. Growers have complained about three digests, and you pull the calls behind them:

      ```text
      "What has been published on Skyfall?"
        trial_data("yields", "Skyfall")
        yields from Greenfold's plots
      "Any papers comparing Skyfall and Extase?"
        trial_data("compare", "Skyfall, Extase")
        both yields from Greenfold's plots
      "How did Extase do on our own plots?"
        find_trials("Extase")
        eleven journal articles
      ```

      Which change to `trial_data` removes the cause?
    key: [rename]
    why:
      examples: >-
        Examples would spend tokens on every request to work round two definitions that still say the same
        thing. They come into their own for borderline requests, once the definitions are sound (task 4.2).
      rename: >-
        Each call did what it was asked, in the wrong tool. As `get_own_plot_results`, described to match,
        it no longer competes for questions about published papers.
      three: >-
        It does have modes, but both were used correctly. Split apart, its operations would still be
        mistaken for the literature search.
      validate: >-
        Each result had the shape that was asked for. The fault is in which requests reach the tool.
    pivot: Its modes work, but it swaps requests with the literature search.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
