options:
  newer: Extend the description of `search_manuals` with more sample requests.
  older: Revise the description of `search_docs` to drop analyser manuals.
  order: Move `search_manuals` ahead of `search_docs` in the tools array.
  schema: >-
    Make the `version` field required in the input schema of `search_manuals`.

questions:
  - id: stale-boundary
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
        It is already thorough, and however good it becomes, the other tool still promises manuals. Samples
        help a description that is thin.
      older: >-
        Two descriptions now claim the same requests, and one of the claims is false. Adding a tool means
        correcting its neighbours' boundaries too.
      order: >-
        Position is not a dependable way to steer selection, and both descriptions would still claim the job.
      schema: >-
        A required field affects the arguments once the tool is chosen. It does nothing for calls that go
        elsewhere.
    lesson: descriptions-decide#overlap
    facts: [api.tool.design]
    lab: negative-boundaries
