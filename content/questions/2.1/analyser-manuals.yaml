options:
  merge: Merge the two into one search tool that queries both of the services.
  newer: Revise the description of `search_manuals` to say what it holds.
  older: Revise the description of `search_docs` to say what it holds.
  rule: >-
    Add a system prompt rule that sends the word "manual" to `search_manuals`.

questions:
  - id: analyser-manuals-1
    points: [2.1.3, 2.1.5]
    frame: exam
    difficulty: 3
    scenario: lab-systems
    stem: |-
      Last month, analyser manuals were moved out of the documentation index into their own service. Half of the questions about them now end with "I found nothing", whether or not they use the word "manual". In those runs the assistant called `search_docs`. The two services have different owners and return different fields.

      ```text
      search_docs
        "Searches all internal documentation: design notes, runbooks and analyser manuals."
      search_manuals
        "Searches vendors' analyser manuals for fault codes, settings and wiring. Takes a model and a query, and returns pages."
      ```

      What should you change first?
    key: [older]
    why:
      merge: >-
        That is a real design option, but a large one to reach for when the cause is one stale phrase.
      newer: >-
        It is already thorough, and however good it becomes, the other tool still promises manuals. Revise
        it when it is the one that is thin.
      older: >-
        Two descriptions now claim the same requests, and one of the claims is false. Adding a tool means
        correcting its neighbours' boundaries too.
      rule: >-
        It would catch only requests with that word, some of them wrongly, and leave the false description
        in place.
    pivot: The old tool's description still claims the manuals.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]
    lab: negative-boundaries

  - id: analyser-manuals-2
    points: [2.1.1, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      Last month, analyser manuals were moved out of the documentation index into their own service. Half of the questions about their contents, such as "what does E-417 mean on the Hema 9?", now get a guess. In those runs the assistant called nothing. The two services have different owners and return different fields.

      ```text
      search_docs
        "Searches our own design notes and runbooks. Takes a query and returns passages. It holds nothing written by vendors."
      search_manuals
        "Queries the PDF service."
      ```

      What should you change first?
    key: [newer]
    why:
      merge: >-
        A merged tool would still need to say that it covers fault codes, which is the whole of the fix.
      newer: >-
        "PDF service" gives the model no reason to expect fault codes there. Naming the contents does.
      older: >-
        It is accurate already, and is not taking these requests. Revise it when it still claims what has
        moved.
      rule: >-
        Questions about fault codes seldom contain the word, so the rule would not fire.
    pivot: >-
      The old tool is described accurately, and the new one says nothing useful.
    lesson: descriptions-decide#triggers
    facts: [api.tool.design]
    lab: never-called

  - id: analyser-manuals-3
    points: [2.1.3]
    frame: exam
    difficulty: 3
    scenario: lab-systems
    stem: |-
      Analyser manuals are being moved, a few at a time, from the documentation index to a new service, and the move will take two years. Which service holds a given manual changes weekly, and nothing in a question reveals it. Both accept the same query and return passages in the same form. The assistant tries one, and half of the time reports that no manual exists.

      ```text
      search_docs
        "Searches analyser manuals not yet moved."
      search_manuals
        "Searches analyser manuals already moved."
      ```

      What should you change first?
    key: [merge]
    why:
      merge: >-
        The two have one contract, and the difference between them is a storage detail. No wording can help
        with a choice that the request does not determine, so take the choice away. The guide's first fix is
        a better description, and that applies when a request shows which tool it needs.
      newer: >-
        It already says what it holds. A list of manuals would be stale within a week.
      older: >-
        It is accurate, and the model still cannot know whether a given manual has moved.
      rule: >-
        That sends every such question to one service, and misses whatever is still in the other.
    pivot: >-
      Nothing that the model can see tells it which service holds the answer.
    lesson: split-or-merge#merge
    facts: [exam.split]
    lab: merge-wrappers
