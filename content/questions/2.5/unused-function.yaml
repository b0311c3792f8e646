reserve: true
options:
  again: Grep the repository for `renew_item`, with no path given.
  aliases: Grep the repository for the names that it is imported as.
  paths: Glob for `**/*renew*`, to find the modules that depend on it.
  remove: Remove the function, since none of the matches is a call to it.

questions:
  - id: unused-function-1
    points: [2.5.9]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      Asked whether `renew_item` can be deleted, the agent searches the whole repository and gets three matches:

      ```text
      loans/core.py   def renew_item(loan):
      circ/api.py     from loans.core import (
                        renew_item as renew)
      old/desk.py     from loans.core import (
                        renew_item as extend_loan)
      ```

      What should it do next?
    key: [aliases]
    why:
      again: >-
        The search covered everything already, and would return the same three lines.
      aliases: >-
        Any callers are using the forwarded names, which a search for the original cannot find.
      paths: A caller's file name need not say anything about renewals.
      remove: The two imports are evidence that it is used under other names.
    pivot: The search was complete, and shows two aliases.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]

  - id: unused-function-2
    points: [2.5.5, 2.5.9]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      Asked whether `renew_item` can be deleted, the agent has made one search:

      ```text
      Grep  pattern: renew_item  path: loans/
      loans/core.py   def renew_item(loan):
      ```

      The application has a dozen other top-level packages. What should it do next?
    key: [again]
    why:
      again: >-
        Callers and forwarding modules can be in any package, and none of the others has been searched.
      aliases: >-
        It knows of no other names yet. A wider search for the original is what would reveal them.
      paths: A caller's file name need not say anything about renewals.
      remove: Finding no caller in one package says nothing about the other twelve.
    pivot: The search covered only the package that defines the function.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
