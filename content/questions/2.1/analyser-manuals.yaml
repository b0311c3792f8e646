options:
  newer: Revise the description of `search_manuals` to say what it holds.
  older: Revise the description of `search_docs` to say what it holds.
  order: Move `search_manuals` ahead of `search_docs` in the tools array.
  schema: >-
    Make the `version` field required in the input schema of `search_manuals`.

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

      What is the most effective change?
    key: [older]
    why:
      newer: >-
        It is already thorough, and however good it becomes, the other tool still promises manuals. Revise
        it when it is the one that is thin.
      older: >-
        Two descriptions now claim the same requests, and one of the claims is false. Adding a tool means
        correcting its neighbours' boundaries too.
      order: >-
        Position is not a dependable way to steer selection, and both descriptions would still claim the job.
      schema: >-
        A required field affects the arguments once the tool is chosen. It does nothing for calls that go
        elsewhere.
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

      What is the most effective change?
    key: [newer]
    why:
      newer: >-
        "Vendor PDF service" gives the model no reason to expect fault codes there. Naming the contents does.
      older: It is accurate already, and is not taking these requests.
      order: A tool that seems irrelevant seems so in any position.
      schema: >-
        A required field affects the arguments once the tool is chosen, and it is not being chosen.
    pivot: >-
      The old tool is described accurately, and the new one says nothing useful.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]
    lab: never-called
