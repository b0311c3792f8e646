options:
  access: An error saying that the search did not run and needs new access
  argument: An error saying that the search did not run and naming the bad filter
  empty: A success holding an empty list and the query that was run
  outage: An error saying that the search did not run and can be tried again

questions:
  - id: nothing-came-back-1
    points: [2.2.8]
    frame: exam
    difficulty: 1
    scenario: drug-evidence
    stem: |-
      `search_registry` currently returns `[]` whenever it has no trials to show. You are separating the cases. Here, the registry answered:

      ```text
      200 OK  {"total": 0, "filters_applied":
               ["drug=velorastat", "age<12"]}
      ```

      What should the tool return?
    key: [empty]
    why:
      access: >-
        Nothing was refused. This fits an expired licence or a rejected credential.
      argument: >-
        Both filters were applied as sent. A query is not invalid because it has no matches.
      empty: >-
        No matching trials is a true answer, and one that the committee needs. Echoing the query shows
        exactly what was ruled out.
      outage: >-
        The registry answered. Calling this a failure prompts pointless retries and turns a finding into a
        gap.
    pivot: The search ran as asked and matched nothing.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
    lab: empty-or-failed

  - id: nothing-came-back-2
    points: [2.2.8, 2.2.2]
    frame: exam
    difficulty: 1
    scenario: drug-evidence
    stem: |-
      `search_registry` currently returns `[]` whenever it has no trials to show. You are separating the cases. Here, the registry answered:

      ```text
      504 Gateway Timeout after 30 s
      ```

      What should the tool return?
    key: [outage]
    why:
      access: >-
        A timeout says nothing about credentials, and would send someone to renew a licence that works.
      argument: No filter was rejected, so the agent would be rewriting a good query.
      empty: >-
        The review would report that no trials exist when nobody has looked. An empty success is for a
        search that finished.
      outage: >-
        Whether there are trials is unknown, and a later attempt may find out. The agent has to be told both
        things.
    pivot: The registry never produced an answer.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
    lab: empty-or-failed

  - id: nothing-came-back-3
    points: [2.2.8, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      `search_registry` currently returns `[]` whenever it has no trials to show. You are separating the cases. Here, the registry answered:

      ```text
      200 OK  {"total": 0, "notice":
        "Subscription ended. Records are withheld."}
      ```

      What should the tool return?
    key: [access]
    why:
      access: >-
        The source could not be consulted, and will stay closed until someone renews it. The coordinator can
        then use another or report the gap.
      argument: The query is fine. No change to it would bring the records back.
      empty: >-
        The status and the count look like a real empty result, but the notice says that records were
        withheld. This is an access failure in disguise.
      outage: >-
        A lapsed subscription does not clear by itself, so retries would be wasted.
    pivot: The zero comes from a lapsed subscription, despite the 200.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
    lab: empty-or-failed

  - id: nothing-came-back-4
    points: [2.2.8, 2.2.5]
    frame: exam
    difficulty: 3
    scenario: drug-evidence
    stem: |-
      `search_registry` currently returns `[]` whenever it has no trials to show. You are separating the cases. Here, the registry answered:

      ```text
      200 OK  {"total": 0, "notice": "Query skipped.
        Unknown phase 'III'; use 1, 2, 3 or 4."}
      ```

      What should the tool return?
    key: [argument]
    why:
      access: The service is open to this caller. It objected to a value.
      argument: >-
        With the field and its allowed values in the message, the subagent can correct the call and get a
        real answer.
      empty: >-
        The registry did not search. There may be many phase 3 trials, and the review would say that there
        are none.
      outage: >-
        The same query will be skipped every time. Trying again as it stands suits a timeout.
    pivot: The query was skipped because one value was not recognised.
    lesson: empty-or-failed#not-found
    facts: [mcp.errors]
    lab: empty-or-failed
