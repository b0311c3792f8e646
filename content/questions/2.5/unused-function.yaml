reserve: true
options:
  again: Grep the whole repository for `renew_item`.
  aliases: Grep the whole repository for `extend_loan`.
  paths: Glob for `**/*renew*`, to find the modules that depend on it.
  remove: Remove the function, since none of the matches is a call to it.

questions:
  - id: unused-function-1
    points: [2.5.9]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      Asked whether `renew_item` can be deleted, the agent has made one search. The application has a dozen top-level packages, and its tests pass with the function commented out, though they cover about a third of the code.

      ```text
      Grep  pattern: renew_item
      loans/core.py  def renew_item(loan):
      loans/core.py  # renew_item: see ticket 4410
      old/desk.py  from loans.core import (
          renew_item as extend_loan)
      ```

      What should it do next?
    key: [aliases]
    why:
      again: >-
        The search covered everything already, and would return the same three lines.
      aliases: >-
        Any callers are using the forwarded name, which a search for the original cannot find.
      paths: A caller's file name need not say anything about renewals.
      remove: >-
        The import is evidence that it is used under another name, in code that the tests may not reach.
    pivot: The search was complete, and shows an alias.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#wrappers
    facts: [builtin.grep, exam.search]

  - id: unused-function-2
    points: [2.5.5, 2.5.9]
    frame: exam
    difficulty: 3
    scenario: library-catalogue
    stem: |-
      Asked whether `renew_item` can be deleted, the agent has made one search. The application has a dozen top-level packages, and its tests pass with the function commented out, though they cover about a third of the code.

      ```text
      Grep  pattern: renew_item  path: loans/
      loans/core.py  def renew_item(loan):
      loans/core.py  # unlike extend_loan, renew_item
          # restarts the loan period
      ```

      What should it do next?
    key: [again]
    why:
      again: >-
        Callers and forwarding modules can be in any package, and none of the others has been searched.
      aliases: >-
        The comment shows that `extend_loan` is a different function, so its callers say nothing about this
        one.
      paths: A caller's file name need not say anything about renewals.
      remove: Finding no caller in one package says nothing about the other eleven.
    pivot: The search covered only the package that defines the function.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: exploring-code#wrappers
    facts: [builtin.grep, exam.search]
