reserve: true
options:
  examples: >-
    Show the agent sample questions for `search_issues` and `search_tickets`.
  prefer: >-
    Tell the agent to try `search_issues`, and to fall back on `search_tickets`.
  rename: Rename `search_tickets`, and describe it by the records that it holds.
  withdraw: >-
    Withdraw `search_tickets`, and let `search_issues` take all the searches.

questions:
  - id: issue-finders-1
    points: [2.1.6]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      The agent often searches the wrong tracker. The first tool covers live work. The second covers a read-only system that was retired at the end of 2020, whose records are held nowhere else and are still needed.

      ```text
      search_issues(query)   "Searches issues."
      search_tickets(query)  "Searches tickets."
      ```

      Which change best helps it choose correctly the first time?
    key: [rename]
    why:
      examples: >-
        Examples only hint at a difference that the definition could state outright, and cost tokens on
        every request.
      prefer: >-
        Every historical question would then begin with a wrong call, and a weak match there would end the
        search.
      rename: >-
        The new name and description state the real difference, which the model can match against a request.
      withdraw: >-
        Nothing from before 2021 could be found any more. Withdraw a tool when another covers all that it
        does.
    pivot: The two tools hold different records.
    lesson: descriptions-decide#rename
    facts: [exam.first-fix]

  - id: issue-finders-2
    points: [2.1.3]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The agent often searches the wrong tracker. The first tool covers live work. The second covers a retired system, all of whose records were imported into the live one, where they have since been corrected.

      ```text
      search_issues(query)   "Searches issues."
      search_tickets(query)  "Searches tickets."
      ```

      Which change best helps it choose correctly the first time?
    key: [withdraw]
    why:
      examples: >-
        No question is better answered by the stale copy, so there is nothing to demonstrate.
      prefer: >-
        The fallback can find nothing new, and adds a call to each search that comes up empty.
      rename: >-
        An honest description would say that it holds stale copies, and there is no request for which that
        is the right choice.
      withdraw: One tool answers every question, so the overlap can simply be removed.
    pivot: Everything in one tool is also in the other.
    lesson: split-or-merge#merge
    facts: [exam.split]
