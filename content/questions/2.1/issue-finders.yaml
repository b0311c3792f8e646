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
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The agent often searches the wrong tracker, and its system prompt mentions neither. Shelfmark changed trackers in January 2021. You compare the two back ends:

      ```text
      search_issues(query)  "Searches issues."
        9,400 records, dated 2021 onwards
      search_tickets(query)  "Searches tickets."
        22,000 records, dated 2014 to 2020, read only
        records also in the other tracker: 0
      ```

      About one question in five concerns a decision from the product's early years, and says roughly when it was made. Which change best helps the agent choose correctly the first time?
    key: [rename]
    why:
      examples: >-
        Examples only hint at a difference that the definition could state outright, and cost tokens on
        every request. They come into their own for borderline requests, once the definitions are sound
        (task 4.2).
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
      The agent often searches the wrong tracker, and its system prompt mentions neither. Shelfmark changed trackers in January 2021. You compare the two back ends:

      ```text
      search_issues(query)  "Searches issues."
        31,400 records, dated 2014 onwards
      search_tickets(query)  "Searches tickets."
        22,000 records, dated 2014 to 2020, read only
        records also in the other tracker: 22,000
      ```

      About one question in five concerns a decision from the product's early years. Corrections are made only in the live tracker. Which change best helps the agent choose correctly the first time?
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

  - id: issue-finders-3
    points: [2.1.5, 2.1.4]
    frame: exam
    difficulty: 3
    scenario: library-catalogue
    stem: |-
      Shelfmark is moving to a new tracker, and a record is copied across only when someone next works on it. After that, the old copy is never updated. The agent has one vendor's server for each:

      ```text
      search_issues  "Searches the live tracker: every record touched since the move, kept current."
      search_tickets  "Searches the old tracker: every record up to the move, frozen on that day."
      ```

      Nothing in a question shows whether its record has been touched. The agent picks either, and has reported fixed bugs as open and real bugs as unknown. Which change best stops both mistakes?
    key: [prefer]
    why:
      examples: >-
        No feature of a question predicts the right tracker, so samples have no pattern to teach.
      prefer: >-
        What is missing is a procedure across two tools, which an instruction can state. The current copy is
        found if there is one, and the frozen copy otherwise.
      rename: >-
        Its description already says what it holds, and that cannot tell the agent whether one record has
        moved.
      withdraw: >-
        Stale answers would stop, but every untouched record would be reported as unknown.
    pivot: >-
      Both descriptions are accurate, and the request cannot show which tool has the answer.
    lesson: system-prompt-routing#keywords
    facts: [exam.first-fix]
