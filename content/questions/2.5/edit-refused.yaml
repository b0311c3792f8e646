options:
  first: The call changed the goblin's value and left the troll's.
  many: The call failed, as its text occurs more than once.
  none: The call failed, as its text does not occur as written.
  whole: The call went through, and the goblin's entry is gone.

questions:
  - id: edit-refused-1
    points: [2.5.4, 2.5.3]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      A designer asks the agent to raise the troll's health to 90. It reads `monsters.yaml`:

      ```yaml
      goblin:
        health: 400
      troll:
        health: 40
      ```

      It then makes this call:

      ```yaml
      tool: Edit
      file_path: /game/monsters.yaml
      old_string: "health: 40"
      new_string: "health: 90"
      ```

      What is the outcome?
    key: [many]
    why:
      first: >-
        Many editors do that, but Edit refuses an ambiguous match and changes nothing.
      many: >-
        Edit matches text and not whole lines, so `health: 400` counts too. With two matches it changes
        nothing.
      none: The text is there, character for character, in both entries.
      whole: >-
        Edit touches only the matched span. Replacing a file is what Write does.
    pivot: The anchor is also the start of the goblin's line.
    today: >-
      The refusal is the same. The guide's next step is Read, then Write, but in practice you would first
      add `troll:` to the anchor.
    lesson: editing-files#non-unique
    facts: [builtin.edit, builtin.edit.errors, exam.edit]
    lab: non-unique-edit
    preset: question-edit-refused

  - id: edit-refused-2
    points: [2.5.3]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      A designer asks the agent to raise the troll's health to 90. It reads `monsters.yaml`:

      ```yaml
      goblin:
        health: 25
      troll:
        health: 40
      ```

      It then makes this call:

      ```yaml
      tool: Edit
      file_path: /game/monsters.yaml
      old_string: 'health: \d+'
      new_string: "health: 90"
      ```

      What is the outcome?
    key: [none]
    why:
      first: There was no match to change, since the pattern is taken literally.
      many: >-
        As a pattern it would match twice, but Edit does not interpret patterns.
      none: >-
        Edit matches literal text, and the file has no backslash in it. Regular expressions belong to Grep.
      whole: A failed Edit leaves the file as it was.
    pivot: The anchor is written as a regular expression.
    lesson: editing-files#edit
    facts: [builtin.edit, builtin.edit.errors]
    lab: non-unique-edit
    preset: question-edit-refused

  - id: edit-refused-3
    points: [2.5.3, 2.5.7]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: |-
      A designer asks the agent to raise the troll's health to 90. It reads `monsters.yaml`:

      ```yaml
      goblin:
        health: 40
      troll:
        health: 40
      ```

      It then makes this call:

      ```yaml
      tool: Write
      file_path: /game/monsters.yaml
      content: "troll:\n  health: 90\n"
      ```

      What is the outcome?
    key: [whole]
    why:
      first: Write does no matching. The goblin's entry was lost, and not edited.
      many: Write does no matching, so repeated text could not trouble it.
      none: >-
        Write does not look for its text in the file. It takes only a path and content.
      whole: >-
        Write does not merge, so the goblin is gone. It has to be given the complete file.
    pivot: >-
      The tool was Write, and it was given only the troll's entry.
    lesson: editing-files#read-write
    facts: [builtin.write]
    preset: question-edit-refused
