options:
  full: Give the synthesis subagent the search subagent's whole tool set.
  keep: >-
    Leave the synthesis subagent's tools, and its route for help, as they are.
  narrow: Give the synthesis subagent a tool that checks a single figure.
  remove: Withdraw the synthesis subagent's tool for opening sources.

questions:
  - id: synthesis-tools-1
    points: [2.3.2, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: grid-policy
    stem: |-
      The synthesis subagent combines findings that others have gathered and vetted. It holds `fetch_page`, and can ask the coordinator for anything more, which takes about 45 seconds. You review 100 briefings:

      | Event | Count |
      | --- | --- |
      | requests to the coordinator | 3 |
      | `fetch_page` calls | 240 |
      | of which, to reread a vetted source | 0 |
      | of which, to pages that nobody vetted | 240 |
      | briefings citing an unvetted page | 34 |

      Briefings in which it fetched nothing were rated as complete as the rest. What should you do?
    key: [remove]
    why:
      full: >-
        More search tools would deepen the drift out of its role. Its trouble is too much reach, and not too
        little.
      keep: >-
        A third of briefings cite unvetted pages, and that carries on for as long as it has the tool.
      narrow: >-
        Three requests in 100 briefings show no need to check figures, and adding a tool leaves the one that
        causes the trouble.
      remove: >-
        An agent tends to use what it is given. Without the tool it can only work from the vetted findings,
        which is its job.
    pivot: It uses a tool only to stray outside its role.
    lesson: roster-size#roles
    lab: eighteen-tools

  - id: synthesis-tools-2
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      The synthesis subagent combines findings that others have gathered and vetted. It holds `fetch_page`, which opens vetted sources only, and can ask the coordinator for anything more, which takes about 45 seconds. You review 100 briefings:

      | Event | Count |
      | --- | --- |
      | requests to the coordinator | 1,200 |
      | of which, like "was March's peak 41.2 GW?" | 1,110 |
      | of which, like "why do these two differ?" | 90 |
      | `fetch_page` calls, to check a quote | 240 |
      | briefings citing an unvetted page | 0 |

      The search subagent answers the first kind from the warehouse, with one of its six tools. What should you do?
    key: [narrow]
    why:
      full: >-
        It would end the waiting, but gives far more than one-row checks need and invites the subagent to do
        its own research.
      keep: >-
        That spends over eight minutes a briefing on lookups that need no judgement. It is right when
        requests are rare or complex.
      narrow: >-
        A tool scoped to the common case removes most of the round trips. The occasional hard question still
        goes through the coordinator.
      remove: It uses that tool properly, and losing it would add 240 more requests.
    pivot: >-
      Its requests are frequent, and over nine in ten are simple checks of one kind.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool

  - id: synthesis-tools-3
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 3
    scenario: grid-policy
    stem: |-
      The synthesis subagent combines findings that others have gathered and vetted. It holds `fetch_page`, which opens vetted sources only, and can ask the coordinator for anything more, which takes up to four minutes. You review 100 briefings:

      | Event | Count |
      | --- | --- |
      | requests to the coordinator | 7 |
      | of which, like "was March's peak 41.2 GW?" | 1 |
      | of which, like "why do these two differ?" | 6 |
      | `fetch_page` calls, to check a quote | 240 |
      | briefings citing an unvetted page | 0 |

      One client has complained of a slow briefing. The search subagent has six tools. What should you do?
    key: [keep]
    why:
      full: >-
        Every briefing would carry the risk of misuse, in order to shorten seven waits in 100 briefings.
      keep: >-
        Open-ended investigation is the search subagent's work, and the cost is small and occasional. The
        design is doing what it should.
      narrow: >-
        It would have saved one request in 100 briefings. It pays when simple checks are frequent.
      remove: It uses that tool properly, and losing it would add 240 slow requests.
    pivot: Its requests are rare and need real research.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool
