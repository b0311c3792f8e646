options:
  edit: Call Edit with the old text and the new.
  grep: Call Grep for the setting before changing anything.
  rewrite: Read the file, then Write it back with the change.
  write: Call Write with just the new setting.

questions:
  - id: making-the-change-1
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: |-
      The agent is asked to raise the overtime multiplier from 1.25 to 1.5. Every changed line will be reviewed by two people. The session so far:

      ```text
      Grep "MULTIPLIER =" in the repository
        pay/overtime.py:212  MULTIPLIER = 1.25
      Read pay/overtime.py
        900 lines; "1.25" is also in two comments
      ```

      What should it do next?
    key: [edit]
    why:
      edit: >-
        With the setting's name in it the anchor is unique, and the other 899 lines are left untouched.
      grep: It has already searched the whole repository, and found one place.
      rewrite: >-
        Reproducing 900 lines to alter one is slow and risks stray changes. It is the fallback for when no
        anchor is unique.
      write: Write replaces the whole file, so the other 899 lines would be lost.
    pivot: The file is known and the text to change is unique.
    lesson: editing-files#edit
    facts: [builtin.edit]
    lab: non-unique-edit

  - id: making-the-change-2
    points: [2.5.4, 2.5.7]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      The agent is asked to raise the overtime multiplier from 1.25 to 1.5 for the third of five shift patterns, whose blocks are told apart only by their order. The session so far:

      ```text
      Grep "MULTIPLIER =" in the repository
        pay/overtime.py, five identical lines
      Edit "MULTIPLIER = 1.25"
        Found 5 matches
      Edit, with six lines on either side
        Found 5 matches
      ```

      What should it do next?
    key: [rewrite]
    why:
      edit: >-
        The line and its surroundings have both been tried, and match in five places.
      grep: >-
        It would list the five matches and leave the agent no closer to changing one.
      rewrite: >-
        With the whole file in hand the agent can change the block by its position, which needs no unique
        text.
      write: Write replaces everything, so the rest of the file would be lost.
    pivot: Edit has failed because the text is not unique.
    today: >-
      In practice you would first extend the anchor until it reaches something unique. The guide's fallback
      is Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.edit.errors]
    lab: non-unique-edit

  - id: making-the-change-3
    points: [2.5.3]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      The agent is asked to raise the overtime multiplier from 1.25 to 1.5 for 2027, leaving earlier years alone. The loader uses `overtime_<year>.py` if there is one. The session so far:

      ```text
      Grep "MULTIPLIER =" in the repository
        pay/overtime_2026.py:1  MULTIPLIER = 1.25
      Read pay/overtime_2026.py
        1 line
      Glob "**/overtime_2027.py"
        no files
      ```

      What should it do next?
    key: [write]
    why:
      edit: >-
        The only old text is in the 2026 file, and changing it would alter last year's pay.
      grep: >-
        It has already searched the whole repository. Search first when other copies may exist.
      rewrite: The only file to read is last year's, which must stay as it is.
      write: A new file whose whole content is known is what Write is for.
    pivot: The change belongs in a file that does not exist yet.
    lesson: editing-files#read-write
    facts: [builtin.write]

  - id: making-the-change-4
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      The agent is asked to raise the overtime multiplier from 1.25 to 1.5 for all staff. The engineer adds that it is "in `overtime.py`, I think". The session so far:

      ```text
      Read pay/overtime.py
        88  # Keep in step with the other copies.
        89  MULTIPLIER = 1.25
      ```

      The line occurs once in that file. What should it do next?
    key: [grep]
    why:
      edit: >-
        The call would succeed, but the comment says that there are other copies, and some staff would stay
        on the old rate.
      grep: >-
        The text is known and its other locations are not. One search shows the whole job before any of it
        is done.
      rewrite: >-
        That is a costly way to change one copy, and it finds none of the others.
      write: Write replaces the whole file, so everything else in it would be lost.
    pivot: There are signs that the setting exists in other files too.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [builtin.grep, exam.search]
    lab: grep-or-glob
