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
    stem: |-
      A library has changed its fine for the third week overdue, and for that week only. The agent has searched a 60-line file, in which a row's position gives the week, and seen:

      ```text
      11  adult  0.50
      12  adult  0.50
      13  adult  0.50
      14  adult  0.50
      ```

      Week three is line 13. Its Edit of `adult  0.50` was refused with "Found 12 matches". What is the reliable way to proceed?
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
    stem: |-
      A library has changed its fine for a lost atlas. The agent has read a 3,000-line file whose columns are separated by tabs, and a search for the present amount gives one line:

      ```text
      1204  atlas	lost	17.35
      ```

      Its Edit of `atlas lost 17.35` was refused with "String to replace not found". What is the best way to proceed?
    key: [shorter]
    why:
      line: Edit takes no line number. It needs text that matches exactly.
      regex: >-
        A pattern for white space would be taken literally, and not found either.
      rewrite: >-
        That is the fallback when nothing is unique. Here it would regenerate 3,000 lines to alter one
        value.
      shorter: The amount is unique by itself, and has no white space to get wrong.
    pivot: A unique anchor exists, and the first attempt only misquoted the row.
    lesson: editing-files#edit
    facts: [builtin.edit]
