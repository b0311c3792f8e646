options:
  audit: Record each statement that is run, for review at the end of the week.
  ids: Accept a report name from a fixed list, in place of SQL text.
  reject: Have the handler refuse a site that the user is not assigned to.
  rename: Change the tool's name from `run_sql` to `run_approved_report`.
  warn: Say in the description that other tables and sites are out of bounds.

questions:
  - id: site-queries
    points: [2.3.6]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: >-
      A support subagent has `run_sql(statement)`, but needs only four standard reports, each for one
      hospital site. It has been seen reading other tables, and reading sites that its user does not cover.
      Auditors require that neither can happen. Which changes meet the requirement? Select two.
    key: [ids, reject]
    why:
      audit: A log finds a breach afterwards. It prevents none.
      ids: With no SQL to write, the subagent has no way to name another table.
      reject: A check in the handler holds whatever arguments the model sends.
      rename: >-
        A good name for the new tool, but alone it leaves the same SQL input behind it.
      warn: This would make both rarer, but the auditors asked for impossible.
    lesson: scoped-tools#constrain
    lab: constrain-fetcher
