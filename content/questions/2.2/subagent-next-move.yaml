options:
  ask: Ask the coordinator how to proceed, and wait for a reply.
  finish: Return what it has as a complete result, with no failure.
  report: Return what it has, with the failure and what it tried.
  retry: Repeat the failed request itself, after a brief wait.

questions:
  - id: subagent-next-move-1
    points: [2.2.7]
    frame: exam
    difficulty: 1
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for the outage reports of five network operators. It has four. The request for the fifth has just failed for the first time, with "connection reset; retryable". Most of its time budget remains.

      What should the subagent do?
    key: [retry]
    why:
      ask: >-
        That spends a round trip on a decision that the error has already made. Involve the coordinator when
        local remedies fail.
      finish: >-
        The fifth report probably exists and was not read. Calling the work complete hides that.
      report: >-
        This is premature while a cheap local remedy is untried. It becomes right once the retries run out.
      retry: >-
        A passing fault is best handled where it happens. The coordinator could only tell it to try again,
        at the cost of a round trip.
    pivot: A transient fault has occurred once, and there is time to spare.
    lesson: subagent-recovery#local
    lab: local-recovery

  - id: subagent-next-move-2
    points: [2.2.7, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for the outage reports of five network operators. It has four. The request for the fifth has failed four times, with growing waits, each time with "connection reset; retryable". Its time budget is nearly spent.

      What should the subagent do?
    key: [report]
    why:
      ask: >-
        The coordinator needs the four reports and the history in order to decide. A bare question gives it
        neither.
      finish: The briefing would treat four operators as the whole picture.
      report: >-
        The coordinator keeps four good reports, knows what is missing and does not repeat the same
        attempts. It can choose another source or note the gap.
      retry: >-
        "Retryable" means that another attempt might work, not that attempts should be unlimited. It has had
        its turn.
    pivot: Local retries have been tried and the budget is nearly gone.
    lesson: subagent-recovery#escalate
    lab: local-recovery

  - id: subagent-next-move-3
    points: [2.2.8, 2.2.7]
    frame: exam
    difficulty: 3
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for whatever outage reports five network operators filed last year. It has four. For the fifth, the regulator's index answered normally: "Operator recognised. Reports filed in period: 0." Most of its time budget remains.

      What should the subagent do?
    key: [finish]
    why:
      ask: >-
        Nothing is undecided. The index has answered the question that was set.
      finish: >-
        All five operators were checked. That one of them filed nothing is a finding, and belongs in a
        successful result.
      report: >-
        Describing this as a failure would have the coordinator hunt for a document that does not exist.
      retry: No request failed. Asking again gets the same true answer.
    pivot: The fifth query succeeded, and the answer is that nothing was filed.
    lesson: subagent-recovery#gaps
    lab: empty-or-failed
