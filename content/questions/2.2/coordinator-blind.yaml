options:
  attempts: The remedies that the subagent had already tried
  category: The kind of failure that the subagent ran into
  log: The raw responses that the subagent had received
  partial: The documents that the subagent had already read

questions:
  - id: coordinator-blind-1
    points: [2.2.7]
    frame: exam
    difficulty: 2
    scenario: newsroom-desk
    stem: |-
      A reading subagent that cannot finish reports: "Transient failure in the document store. Retried three times and tried the mirror." The coordinator sensibly waits, then delegates again. Traces show that the first subagent had got through 46 of 50 files, and that the second starts from file 1.

      What does the failure report most need to add?
    key: [partial]
    why:
      attempts: >-
        The report already lists the retries and the mirror, and the coordinator is not repeating them.
      category: >-
        It already says that the fault is transient, which is why the coordinator waits.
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
      A reading subagent that cannot finish reports: "Transient failure in the document store. Findings from 46 of 50 files are attached." The coordinator delegates the last four with the advice "try the mirror, then the cached copies". Traces show that the first subagent had done both, without success.

      What does the failure report most need to add?
    key: [attempts]
    why:
      attempts: >-
        The coordinator cannot see the subagent's transcript. Unless the report says what was tried, it will
        suggest the same things.
      category: >-
        The report already calls the fault transient. That does not reveal which workarounds are used up.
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
      A reading subagent that cannot finish reports: "Could not open four files; asked for each once. Findings from the other 46 are attached." The coordinator delegates those four again every few minutes. Traces show that they are in a folder sealed by the legal department.

      What does the failure report most need to add?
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
      partial: The 46 results are already there and are not being redone.
    pivot: The coordinator treats a permission failure as if it might clear.
    lesson: subagent-recovery#escalate
    facts: [exam.error-fields]
    lab: local-recovery
