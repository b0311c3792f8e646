options:
  answer: Stop searching, and answer from the files that have been read.
  follow: Read a module that the current file imports.
  names: List the names that the function is exported under, and Grep for each.
  search: Grep for the text that the user sees, to find where it is produced.

questions:
  - id: next-step-exploring-1
    points: [2.5.8, 2.5.5]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An engineer asks how the "Net adjustment" figure on a payslip is calculated. The agent guessed at a file and read it:

      ```python
      # payroll/adjustments.py
      from ledger.tax import bands
      from ledger.dates import period_of

      def adjust_holiday(days): ...
      __all__ = ["adjust_holiday"]
      ```

      Nothing in it mentions payslips or net pay. What should it do next?
    key: [search]
    why:
      answer: >-
        Nothing that it has read bears on the question. Stop when the code in hand settles it.
      follow: >-
        These imports belong to a holiday calculation. Following them goes further from the question.
      names: It has not found the right function yet, so its names lead nowhere.
      search: >-
        The label is a distinctive string that leads to the code which prints the figure. Reading can start
        from there.
    pivot: The agent has no entry point yet.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#incremental
    facts: [exam.search]
    lab: trace-wrappers

  - id: next-step-exploring-2
    points: [2.5.8]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An engineer asks how the "Net adjustment" figure on a payslip is calculated. The agent has opened `payslip.py`, a file of 300 lines, and read:

      ```python
      from ledger.adjust import net_delta as delta
      from ledger.fmt import row

      # Difference from last period, roughly.
      row("Net adjustment", delta(period))
      ```

      What should it do next?
    key: [follow]
    why:
      answer: >-
        It has only a name and a vague comment, and would have to guess the calculation.
      follow: >-
        The import says exactly where the calculation is, so one Read continues the trail.
      names: >-
        That finds who else calls the function. The question is what the function does.
      search: >-
        The label is in front of it already. That search is the first step, when there is no entry point.
    pivot: The entry point is found, and the logic lies one import away.
    lesson: exploring-code#incremental
    facts: [builtin.read]
    lab: trace-wrappers

  - id: next-step-exploring-3
    points: [2.5.9]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An engineer asks what else would be affected by changing how "Net adjustment" is calculated. The agent has followed the label to this file:

      ```python
      # ledger/adjust.py
      from ledger.audit import log

      def net_delta(p):
          return p.net - p.previous.net

      period_change = net_delta
      __all__ = ["net_delta", "period_change"]
      ```

      What should it do next?
    key: [names]
    why:
      answer: >-
        It has not yet looked for a single caller. This file would be enough if the question were how the
        figure is calculated.
      follow: >-
        Imports lead to what this code depends on, and the question is what depends on it.
      names: >-
        Callers of an alias never mention `net_delta`, so every name needs its own search.
      search: The label marks one use. Other callers need not print it.
    pivot: The question is about callers, and the function has aliases.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#wrappers
    facts: [builtin.grep, exam.search]
    lab: trace-wrappers

  - id: next-step-exploring-4
    points: [2.5.8]
    frame: exam
    difficulty: 3
    scenario: payroll-monolith
    stem: |-
      An engineer asks how the "Net adjustment" figure on a payslip is derived from the two periods' net pay. The agent has followed the label to this file:

      ```python
      # ledger/adjust.py
      from ledger.audit import log

      def net_delta(p):
          return p.net - p.previous.net

      period_change = net_delta
      __all__ = ["net_delta", "period_change"]
      ```

      What should it do next?
    key: [answer]
    why:
      answer: >-
        Exploring step by step includes stopping when the question has been answered.
      follow: >-
        The import plays no part in this calculation, and reading it only fills the context.
      names: >-
        Aliases matter when you are looking for callers, and nobody has asked for those.
      search: The label has already been traced to its source.
    pivot: The trail has reached code that answers the question completely.
    lesson: exploring-code#incremental
    facts: [builtin.read]
