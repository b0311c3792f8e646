reserve: true
options:
  cause: The refusal from the third database, and the query that it refused
  estimate: An estimate of what the third database would have shown
  found: The findings from the two databases that answered
  log: The full text of each request and response in the run
  zero: A count of zero papers against the third database

questions:
  - id: licence-lapsed
    points: [2.2.7, 2.2.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      A literature subagent searches three databases. Two return papers. The third refuses the query because
      the co-operative's licence has lapsed, which the subagent cannot remedy. What should its reply to the
      coordinator contain? Select two.
    key: [cause, found]
    why:
      cause: >-
        Knowing what was attempted and why it failed, the coordinator can try another source or mark the gap.
      estimate: A guess would sit among cited findings as though it were evidence.
      found: >-
        That work is sound. Leaving it out forces the coordinator to do without it or to pay for it again.
      log: >-
        The coordinator needs the outcome. A transcript fills its context with the detail that delegation
        was meant to keep out.
      zero: >-
        That says that the database was searched and held nothing, which nobody knows.
    lesson: subagent-recovery#escalate
