reserve: true
options:
  line: Call Edit again, giving the line number that the row is on.
  regex: Call Edit again, with a regular expression that fits the row.
  rewrite: Read the file in full, and Write it back with the row altered.
  shorter: Call Edit again, with just the amount as the text to replace.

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
      line: Edit locates text by matching it, and takes no line number.
      regex: Edit matches literal text, so a pattern would not be found at all.
      rewrite: >-
        Rewriting lets the agent choose the row by position, and 60 lines cost little.
      shorter: Shorter text matches at least as many places as before.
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
      line: Edit takes no line number. It needs text that matches exactly.
      regex: >-
        A pattern for white space would be taken literally, and not found either.
      rewrite: >-
        That is the fallback when nothing is unique. Here it would regenerate 3,000 lines to alter one value.
      shorter: The amount is unique by itself, and has no white space to get wrong.
    pivot: A unique anchor exists, and the first attempt only misquoted the row.
    lesson: editing-files#edit
    facts: [builtin.edit]
