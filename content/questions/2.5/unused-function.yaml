reserve: true
options:
  again: >-
    Grep for `renew_item` again, ignoring case and including the test folders.
  aliases: >-
    Grep for `renew` and `extend_loan`, the names that the old modules give it.
  paths: >-
    Glob for `**/*renew*`, to find the modules that are likely to depend on it.
  remove: >-
    Remove the function, as the only matches are its definition and two imports.

questions:
  - id: unused-function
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
        The search covered everything already, and no variation on this name matches `extend_loan`.
      aliases: >-
        Any callers are using the forwarded names, which a search for the original cannot find.
      paths: A caller's file name need not say anything about renewals.
      remove: The two imports are evidence that it is used under other names.
    lesson: exploring-code#wrappers
    facts: [builtin.grep]
