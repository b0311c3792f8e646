options:
  attempts: The remedies that the subagent had already tried
  category: The kind of failure that the subagent ran into
  log: The raw responses that the subagent had received
  partial: The findings that the subagent had already gathered

questions:
  - id: coordinator-blind-1
    points: [2.2.7]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      A dossier that should take twenty minutes took fifty. The coordinator sees only what a subagent reports, and you have the whole trace:

      | Step | What happened |
      | --- | --- |
      | reader 1 | reads files 1-46; 47 times out; retries twice; mirror times out |
      | report | "Store timed out. Retried, and tried the mirror." |
      | coordinator | waits two minutes, delegates |
      | reader 2 | reads files 1-50 |

      The store's raw replies for this run come to 300,000 tokens. Which addition to the report would have saved the most time?
    key: [partial]
    why:
      attempts: >-
        The report already lists the retries and the mirror, and the coordinator is not repeating them.
      category: >-
        A label would be tidier, but the coordinator already took the timeout for a temporary fault and
        waited.
      log: >-
        The coordinator would have to redo the analysis from raw text, in its own context. It needs the
        findings.
      partial: >-
        With the findings from 46 files in hand, the coordinator need only ask for the last four.
    pivot: Finished work is being thrown away and done again.
    lesson: subagent-recovery#escalate
    lab: local-recovery

  - id: coordinator-blind-2
    points: [2.2.7, 2.2.3]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      A dossier that should take twenty minutes took fifty. The coordinator sees only what a subagent reports, and you have the whole trace:

      | Step | What happened |
      | --- | --- |
      | reader 1 | reads files 1-46; 47 times out, as do the mirror and the cache |
      | report | "Store timed out at 47. Notes on 1-46 follow." |
      | coordinator | delegates 47-50: "use the mirror" |
      | reader 2 | times out |
      | coordinator | delegates 47-50: "use the cache" |
      | reader 3 | times out |

      The store's raw replies for this run come to 300,000 tokens. Which addition to the report would have saved the most time?
    key: [attempts]
    why:
      attempts: >-
        The coordinator cannot see the subagent's transcript. Unless the report says what was tried, it will
        suggest the same things.
      category: >-
        The report already names a timeout. That does not reveal which workarounds are used up.
      log: >-
        The attempts could be dug out of them, at great cost in context. One line would say the same.
      partial: >-
        The findings are attached, and only the four missing files were delegated again.
    pivot: The coordinator prescribes fixes that have already failed.
    lesson: subagent-recovery#escalate
    lab: local-recovery

  - id: coordinator-blind-3
    points: [2.2.3, 2.2.7]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      A dossier that should take twenty minutes took fifty. The coordinator sees only what a subagent reports, and you have the whole trace:

      | Step | What happened |
      | --- | --- |
      | reader 1 | reads files 1-46; 47-50 give "403, sealed by legal" |
      | report | "Could not open 47-50; asked once for each. Notes on 1-46 follow." |
      | coordinator | waits ten minutes, delegates 47-50 |
      | reader 2 | same report |
      | coordinator | waits twenty minutes, delegates |

      The store's raw replies for this run come to 300,000 tokens. Which addition to the report would have saved the most time?
    key: [category]
    why:
      attempts: >-
        The report says what was tried. One attempt was right for a sealed folder, but the coordinator
        cannot tell why.
      category: >-
        Knowing that it is a permission failure, the coordinator would stop waiting and ask a person for
        access, or note the gap.
      log: >-
        The cause is in there somewhere, but the subagent should classify it and spare the coordinator the
        reading.
      partial: >-
        The 46 results are already there and are not being redone. Findings are what is missing when
        finished work is repeated.
    pivot: The coordinator treats a permission failure as if it might clear.
    lesson: subagent-recovery#escalate
    facts: [exam.error-fields]
    lab: local-recovery
    preset: question-coordinator-blind
