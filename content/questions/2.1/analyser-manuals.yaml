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
      Analyser manuals were moved out of the documentation index into their own service, and a thoroughly described `search_manuals` tool was added. Half of the questions about manuals still go to the other tool and find nothing:

      ```text
      search_docs
        "Searches all internal documentation: design
         notes, runbooks and analyser manuals."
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
      Analyser manuals were moved out of the documentation index into their own service. `search_docs` now says accurately that it holds design notes and runbooks. Asked what an analyser's fault code means, the assistant usually calls nothing and guesses, although the manuals list every code:

      ```text
      search_manuals
        "Queries the vendor PDF service."
      ```

      What should you change first?
    key: [newer]
    why:
      merge: >-
        A merged tool would still need to say that it covers fault codes, which is the whole of the fix.
      newer: >-
        "Vendor PDF service" gives the model no reason to expect fault codes there. Naming the contents does.
      older: It is accurate already, and is not taking these requests.
      rule: >-
        Questions about fault codes seldom contain the word, so the rule would not fire.
    pivot: >-
      The old tool is described accurately, and the new one says nothing useful.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]
    lab: never-called
