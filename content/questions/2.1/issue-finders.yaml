reserve: true
options:
  archive: >-
    Turn the second into `search_closed_tickets`, described as the pre-2021 archive.
  current: >-
    Turn the first into `search_issues_v2`, described as the improved search.
  prefer: >-
    Tell the agent in its prompt to try the first and fall back on the second.
  schemas: >-
    Give the two tools different parameter names, so that their schemas differ.

questions:
  - id: issue-finders
    points: [2.1.6]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      The agent often searches the wrong tracker. The first tool covers live work. The second covers a read-only system that was retired at the end of 2020.

      ```text
      search_issues(query)   "Searches issues."
      search_tickets(query)  "Searches tickets."
      ```

      Which change best helps it choose correctly the first time?
    key: [archive]
    why:
      archive: >-
        The new name and description state the real difference, which the model can match against a request.
      current: >-
        "Improved" says nothing about what each holds, and would draw questions about old work away from the
        only tool that can answer them.
      prefer: >-
        Every historical question would then begin with a wrong call, and a weak match there would end the
        search.
      schemas: >-
        Different parameter names do not tell the model which records each tool covers.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]
