reserve: true
options:
  append: Call Write with the corrected row, to override the earlier one.
  rewrite: Read the file in full, and Write it back with the row altered.
  shorter: Call Edit again, with just the amount as the text to replace.
  twice: Call Edit again, with the same text, to move on to the next match.

questions:
  - id: fine-table-1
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
      twice: >-
        Edit does not step through matches. The same call is refused in the same way.
    pivot: No text in the row is unique.
    today: >-
      In practice you would first extend the anchor to take in the start of the run. The guide's fallback is
      Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.edit]

  - id: fine-table-2
    points: [2.5.3]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: >-
      The agent has read a 3,000-line file of fines and must alter one row's amount, `17.35`, which appears
      nowhere else. It quoted the whole row with spaces where the file has tabs, and Edit has refused
      because the text was not found. What is the best way to proceed?
    key: [shorter]
    why:
      append: Write replaces the file, which would be left with one row.
      rewrite: >-
        That is the fallback when nothing is unique. Here it would regenerate 3,000 lines to alter one value.
      shorter: The amount is unique by itself, and has no white space to get wrong.
      twice: The same text is still not in the file.
    pivot: A unique anchor exists, and the first attempt only misquoted the row.
    lesson: editing-files#edit
    facts: [builtin.edit]
