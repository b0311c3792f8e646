options:
  access: An error that is not retryable, and that refers the matter to a person
  argument: An error that names one of the filters, and how to write it
  empty: A success that holds an empty list, and the query that was sent
  outage: An error that is retryable, and that says how long to wait

questions:
  - id: nothing-came-back-1
    points: [2.2.8]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      A committee was told that no trials of a drug exist in children, and has asked how sure you are. `search_registry` returns `[]` whenever it has nothing to show, so you are separating the cases. For `drug=velorastat, age<12, phase=3`, the registry answered after 28 seconds:

      ```text
      200 OK
      {"total": 0, "shards": {"asked": 4, "replied": 4},
       "applied": ["drug", "age", "phase"],
       "notice": "Your subscription ends in 9 days."}
      ```

      What should the tool return in this case?
    key: [empty]
    why:
      access: >-
        The subscription needs renewing soon, but it is in force and nothing was withheld.
      argument: >-
        All three filters were applied as sent. A query is not invalid because it has no matches.
      empty: >-
        No matching trials is a true answer, and one that the committee needs. Echoing the query shows
        exactly what was ruled out.
      outage: >-
        It was slow, but every shard replied. Calling this a failure prompts pointless retries and turns a
        finding into a gap.
    pivot: The search ran as asked and matched nothing.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
    lab: empty-or-failed
    preset: question-nothing-came-back

  - id: nothing-came-back-2
    points: [2.2.8, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      A committee was told that no trials of a drug exist in children, and has asked how sure you are. `search_registry` returns `[]` whenever it has nothing to show, so you are separating the cases. For `drug=velorastat, age<12, phase=3`, the registry answered after 30 seconds:

      ```text
      200 OK
      {"total": 0, "shards": {"asked": 4, "replied": 0},
       "applied": ["drug", "age", "phase"],
       "notice": "Your subscription ends in 9 days."}
      ```

      What should the tool return in this case?
    key: [outage]
    why:
      access: >-
        The subscription is still in force. Shards that time out do not need a person.
      argument: No filter was rejected, so the agent would be rewriting a good query.
      empty: >-
        The review would report that no trials exist when nobody has looked. An empty success is for a
        search that finished.
      outage: >-
        Whether there are trials is unknown, and a later attempt may find out. The agent has to be told both
        things.
    pivot: No shard replied, so nothing was searched, despite the 200.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: empty-or-failed#empty
    facts: [mcp.errors, exam.error-fields]
    lab: empty-or-failed
    preset: question-nothing-came-back

  - id: nothing-came-back-3
    points: [2.2.8, 2.2.4]
    frame: exam
    difficulty: 3
    scenario: drug-evidence
    stem: |-
      A committee was told that no trials of a drug exist in children, and has asked how sure you are. `search_registry` returns `[]` whenever it has nothing to show, so you are separating the cases. For `drug=velorastat, age<12, phase=3`, the registry answered at once:

      ```text
      200 OK
      {"total": 0, "shards": {"asked": 4, "replied": 4},
       "applied": ["drug", "age", "phase"],
       "notice": "Paediatric records are counted and shown on the Plus plan only."}
      ```

      The institute is on the Basic plan. What should the tool return in this case?
    key: [access]
    why:
      access: >-
        The relevant records could not be consulted, and will stay closed until someone changes the plan.
        The coordinator can then use another source or report the gap.
      argument: >-
        The age filter is valid, and is the point of the question. No spelling of it would bring the records
        back.
      empty: >-
        Every shard replied and every filter applied, but the notice says that these records are not
        counted. This is an access failure in disguise.
      outage: A plan does not change by itself, so retries would be wasted.
    pivot: >-
      The zero leaves out records that the institute's plan does not cover, despite the 200.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: empty-or-failed#empty
    facts: [mcp.errors, exam.error-fields]
    lab: empty-or-failed
    preset: question-nothing-came-back

  - id: nothing-came-back-4
    points: [2.2.8, 2.2.5]
    frame: exam
    difficulty: 3
    scenario: drug-evidence
    stem: |-
      A committee was told that no trials of a drug exist in children, and has asked how sure you are. `search_registry` returns `[]` whenever it has nothing to show, so you are separating the cases. For `drug=velorastat, age<12, phase=III`, the registry answered at once:

      ```text
      200 OK
      {"total": 0, "shards": {"asked": 0, "replied": 0},
       "applied": [], "known_phases": [1, 2, 3, 4],
       "notice": "Your subscription ends in 9 days."}
      ```

      What should the tool return in this case?
    key: [argument]
    why:
      access: >-
        The notice looks like trouble with access, but the subscription is still in force. The clue is that
        `III` is not among the known phases.
      argument: >-
        With the field and its allowed values in the message, the subagent can correct the call and get a
        real answer.
      empty: >-
        The registry did not search. There may be many phase 3 trials, and the review would say that there
        are none.
      outage: >-
        No shard failed, because none was asked. The same query will be skipped every time.
    pivot: The query was skipped because one value was not recognised.
    lesson: empty-or-failed#not-found
    facts: [mcp.errors]
    lab: empty-or-failed
    preset: question-nothing-came-back
