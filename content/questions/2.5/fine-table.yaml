reserve: true
options:
  append: Call Write with the corrected row, so that it overrides the old one.
  rewrite: Read the file in full, and Write it back with that row altered.
  shorter: Call Edit again, with only the amount as the text to replace.
  twice: Call Edit twice, so that the second call reaches the second match.

questions:
  - id: fine-table
    points: [2.5.7, 2.5.4]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: >-
      A 60-line file of fines has several runs of identical rows, one row for each week overdue. The agent
      must alter the second row of one run. Edit has refused because the text to replace has several
      matches. What is the reliable way to proceed?
    key: [rewrite]
    why:
      append: Write replaces the file, which would be left with one row.
      rewrite: >-
        Rewriting lets the agent choose the row by position, and 60 lines cost little.
      shorter: Shorter text matches at least as many places as before.
      twice: Edit does not step through matches. Both calls are refused.
    today: >-
      In practice you would first extend the anchor to take in the start of the run. The guide's fallback is
      Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.edit]
