options:
  answer: Stop searching, and answer from the files that have been read.
  follow: Read the module that the current file imports for this step.
  names: List the names that the function is exported under, and Grep for each.
  search: Grep for the text that the user sees, to find where it is produced.

questions:
  - id: next-step-exploring-1
    points: [2.5.8, 2.5.5]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      An engineer asks how the "Net adjustment" figure on a payslip is calculated. The agent has read only
      the README, which does not mention it. What should it do next?
    key: [search]
    why:
      answer: Nothing that it has read bears on the question.
      follow: It has no source file open, and so no imports to follow.
      names: It does not yet know which function is involved.
      search: >-
        The label is a distinctive string that leads to the code which prints the figure. Reading can start
        from there.
    pivot: The agent has no entry point yet.
    lesson: exploring-code#incremental
    facts: [exam.search]
    lab: trace-wrappers

  - id: next-step-exploring-2
    points: [2.5.8]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An engineer asks how the "Net adjustment" figure on a payslip is calculated. The agent has found the label in `payslip.py` and read this:

      ```python
      from ledger.adjust import net_delta
      row("Net adjustment", net_delta(period))
      ```

      What should it do next?
    key: [follow]
    why:
      answer: It knows the function's name, and would have to guess the calculation.
      follow: >-
        The import says exactly where the calculation is, so one Read continues the trail.
      names: >-
        That finds who else calls the function. The question is what the function does.
      search: That search is how it got here.
    pivot: The entry point is found, and the logic lies one import away.
    lesson: exploring-code#incremental
    facts: [builtin.read]
    lab: trace-wrappers

  - id: next-step-exploring-3
    points: [2.5.9]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: >-
      An engineer asks what else would be affected by changing how "Net adjustment" is calculated. The agent
      has read `net_delta`, which does the work, and has noticed that `compat.py` and `api.py` both
      re-export it under other names. What should it do next?
    key: [names]
    why:
      answer: It has not yet looked for a single caller.
      follow: >-
        Imports lead to what this code depends on, and the question is what depends on it.
      names: >-
        Callers of an alias never mention `net_delta`, so every name needs its own search.
      search: The label marks one use. Other callers need not print it.
    pivot: The question is about callers, and the function has aliases.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
    lab: trace-wrappers

  - id: next-step-exploring-4
    points: [2.5.8]
    frame: exam
    difficulty: 3
    scenario: payroll-monolith
    stem: >-
      An engineer asks how the "Net adjustment" figure on a payslip is calculated. The agent has followed
      the label to `net_delta` and read it: twelve lines of arithmetic on its argument's fields, calling
      nothing else. Its file also imports logging and export helpers, and two other modules re-export it.
      What should it do next?
    key: [answer]
    why:
      answer: >-
        Exploring step by step includes stopping when the question has been answered.
      follow: >-
        Those imports play no part in this calculation, and reading them only fills the context.
      names: >-
        Aliases matter when you are looking for callers, and nobody has asked for those.
      search: The label has already been traced to its source.
    pivot: The trail has reached code that answers the question completely.
    lesson: exploring-code#incremental
    facts: [builtin.read]
