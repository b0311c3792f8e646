options:
  edit: Call Edit with the old line and the new one.
  grep: Call Grep for the old line before changing anything.
  rewrite: Read the file, then Write it back with the change.
  write: Call Write with the new content, reading nothing first.

questions:
  - id: making-the-change-1
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      The agent has just read `overtime.py`, which is 900 lines long. It needs to change `MULTIPLIER = 1.25`
      to `1.5`. That line occurs once in the file. What should it do next?
    key: [edit]
    why:
      edit: >-
        A unique anchor is all that Edit needs, and the other 899 lines are left untouched.
      grep: The agent has just seen where the line is.
      rewrite: >-
        Reproducing 900 lines to alter one is slow and risks stray changes. It is the fallback for when no
        anchor is unique.
      write: >-
        Write replaces the whole file, so all 900 lines would have to be sent again.
    pivot: The file is known and the text to change is unique.
    lesson: editing-files#edit
    facts: [builtin.edit]
    lab: non-unique-edit

  - id: making-the-change-2
    points: [2.5.4, 2.5.7]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: >-
      The agent needs to change `MULTIPLIER = 1.25` to `1.5` in the third of five identical blocks in
      `overtime.py`. Edit has refused, because the line and the text around it match in five places. What
      should it do next?
    key: [rewrite]
    why:
      edit: The same anchor will match the same five places.
      grep: >-
        It would list the five matches and leave the agent no closer to changing one.
      rewrite: >-
        With the whole file in hand the agent can change the block by its position, which needs no unique
        text.
      write: >-
        Write replaces everything, so without the full, current contents the rest of the file would be lost.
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
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      The agent needs to put `MULTIPLIER = 1.5` and two other settings, all given in the request, into
      `overtime_2027.py`. It has confirmed that no such file exists yet. What should it do next?
    key: [write]
    why:
      edit: There is no old line to match.
      grep: No existing line is being changed, so there is nothing to locate.
      rewrite: >-
        There is nothing to read. Reading first protects an existing file's contents.
      write: Creating a file from known content is what Write is for.
    pivot: The file does not exist yet.
    lesson: editing-files#read-write
    facts: [builtin.write]

  - id: making-the-change-4
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: >-
      The agent is asked to change `MULTIPLIER = 1.25` to `1.5` "wherever the overtime rate is set". It has
      not opened any files, and the request names none. What should it do next?
    key: [grep]
    why:
      edit: Edit works on one named file, and the agent has none.
      grep: >-
        The text is known and its location is not. The search also shows whether it is set in more than one
        place.
      rewrite: It does not know which file to read.
      write: >-
        With no known path or contents, it could only create a stray file or destroy a real one.
    pivot: The location of the line is unknown.
    lesson: grep-and-glob#grep
    facts: [builtin.grep, exam.search]
    lab: grep-or-glob
