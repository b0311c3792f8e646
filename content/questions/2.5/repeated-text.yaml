options:
  all: One Edit of the bare name, with `replace_all` set
  anchor: One Edit, with neighbouring lines added to `old_string`
  each: Several Edits, each anchored on one of the places to change
  rewrite: One Write of the whole file, after reading all of it

questions:
  - id: repeated-text-1
    points: [2.5.4]
    frame: today
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      In a 1,500-line file, `rate` must become `night_rate` in a single `return rate` statement. Edit
      reports four matches for that statement, each in a differently named short function. What is the best
      way to make the change in Claude Code today?
    key: [anchor]
    why:
      all: >-
        Every `rate` in the file would change. The flag is for when every occurrence is meant.
      anchor: >-
        Taking in the function's first line makes the match unique, and nothing else is touched.
      each: >-
        There is only one place to change. Several edits suit several scattered places.
      rewrite: >-
        This is the exam guide's fallback. It works, but regenerates 1,500 lines where a longer anchor would
        do.
    pivot: One of several matches should change.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.edit, builtin.edit.errors]
    lab: non-unique-edit

  - id: repeated-text-2
    points: [2.5.4]
    frame: today
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      In a 1,500-line file, `calc_ni_v1` must become `calc_ni` in all 31 places where it appears. A search
      shows that it is never part of a longer name or of a string. What is the best way to make the change
      in Claude Code today?
    key: [all]
    why:
      all: >-
        Every occurrence is meant, and the search has shown that none is accidental.
      anchor: A unique anchor changes one place and leaves 30.
      each: It would work, in 31 calls where one would do.
      rewrite: >-
        It regenerates 1,500 lines, with the risk of stray changes, to do what one flag does.
    pivot: Every match should change, and the text occurs nowhere else.
    lesson: editing-files#replace-all
    facts: [builtin.edit]
    lab: replace-all-trap

  - id: repeated-text-3
    points: [2.5.4]
    frame: today
    difficulty: 2
    scenario: payroll-monolith
    stem: >-
      In a 1,500-line file, the variable `tax` must become `tax_due` in three places, hundreds of lines
      apart. The file also contains `tax_code`, `pretax` and the label "Income tax". What is the best way to
      make the change in Claude Code today?
    key: [each]
    why:
      all: >-
        The replacement is textual, so it would produce `tax_due_code` and alter the label.
      anchor: One anchor covers one place, unless it quotes hundreds of lines.
      each: Three anchored edits change exactly what is meant.
      rewrite: >-
        It regenerates 1,500 lines to change three, and any slip elsewhere goes in too.
    pivot: The text also occurs inside other names and strings.
    lesson: editing-files#replace-all
    facts: [builtin.edit]
    lab: replace-all-trap
    preset: question-repeated-text
