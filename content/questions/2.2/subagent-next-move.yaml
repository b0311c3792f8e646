options:
  ask: Ask the coordinator how to proceed, and wait for a reply.
  finish: Return what it has as a complete result, with no failure.
  report: Return what it has, with the failure and what it tried.
  retry: Send the last request again itself, after a brief wait.

questions:
  - id: subagent-next-move-1
    points: [2.2.7]
    frame: exam
    difficulty: 1
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for whatever outage reports five network operators filed last year. It has ten minutes, and a round trip through the coordinator takes about one. The client wants the briefing today. Its trace so far:

      | Time | Source | Result |
      | --- | --- | --- |
      | 00:20 | Northgate | 3 reports |
      | 00:45 | Solway | 1 report |
      | 01:10 | Eastmark | 2 reports |
      | 01:30 | Fenland | 4 reports |
      | 01:50 | Tamar | 0 reports read; connection reset |

      What should the subagent do now?
    key: [retry]
    why:
      ask: >-
        That spends a round trip on a decision that the error has already made. Involve the coordinator when
        local remedies fail.
      finish: >-
        Nothing was read for Tamar because the request failed. Calling the work complete hides that.
      report: >-
        This is premature while a cheap local remedy is untried. It becomes right once the retries run out.
      retry: >-
        A temporary fault is best handled where it happens. The coordinator could only tell it to try again,
        at the cost of a round trip.
    pivot: A transient fault has occurred once, and there is time to spare.
    lesson: subagent-recovery#local
    lab: local-recovery
    preset: question-subagent-next-move

  - id: subagent-next-move-2
    points: [2.2.7, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for whatever outage reports five network operators filed last year. It has ten minutes, and a round trip through the coordinator takes about one. The client wants the briefing today. Its trace so far:

      | Time | Source | Result |
      | --- | --- | --- |
      | 01:30 | four operators | 10 reports in all |
      | 01:50 | Tamar | connection reset, retryable |
      | 02:20 | Tamar | connection reset, retryable |
      | 03:50 | Tamar | connection reset, retryable |
      | 06:20 | Tamar | connection reset, retryable |
      | 09:40 | Tamar | connection reset, retryable |

      What should the subagent do now?
    key: [report]
    why:
      ask: >-
        The coordinator needs the findings and the history in order to decide. A bare question gives it
        neither.
      finish: >-
        The briefing would treat four operators as the whole picture. That is right only when every source
        has answered.
      report: >-
        The coordinator keeps ten good reports, knows what is missing and does not repeat the same attempts.
        It can choose another source or note the gap.
      retry: >-
        "Retryable" means that another attempt might work, not that attempts should be unlimited. It has had
        its turn.
    pivot: Local retries have been tried and the budget is nearly gone.
    lesson: subagent-recovery#escalate
    lab: local-recovery
    preset: question-subagent-next-move

  - id: subagent-next-move-3
    points: [2.2.8, 2.2.7]
    frame: exam
    difficulty: 3
    scenario: grid-policy
    stem: |-
      The document subagent has been asked for whatever outage reports five network operators filed last year. It has ten minutes, and a round trip through the coordinator takes about one. The client expects to hear about all five. Its trace so far:

      | Time | Source | Result |
      | --- | --- | --- |
      | 01:30 | four operators | 10 reports in all |
      | 01:50 | Tamar | connection reset, retryable |
      | 02:20 | Tamar | 200 OK; operator recognised; period 2026; reports filed: 0 |

      What should the subagent do now?
    key: [finish]
    why:
      ask: >-
        Nothing is undecided, since all five sources have answered. The coordinator is needed when a failure
        outlasts local remedies.
      finish: >-
        All five operators were checked. That one of them filed nothing is a finding, and belongs in a
        successful result.
      report: >-
        The one failure was overcome. Reporting it would have the coordinator hunt for a document that does
        not exist.
      retry: The last request succeeded. Asking again gets the same true answer.
    pivot: >-
      The retry succeeded, and its answer is that nothing was filed.
    lesson: empty-or-failed#empty
    lab: empty-or-failed
