options:
  first: The call changed the first match, which was the goblin's.
  many: The text to replace occurs more than once in the file.
  none: The text to replace does not occur in the file as written.
  whole: The call replaced the whole file with the text supplied.

questions:
  - id: edit-refused-1
    points: [2.5.4, 2.5.3]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: |-
      The agent tries to raise the troll's health with Edit, replacing `health: 40` with `health: 90`. The result is not what it intended. Beforehand, the file was:

      ```yaml
      goblin:
        health: 40
      troll:
        health: 40
      ```

      What went wrong?
    key: [many]
    why:
      first: >-
        Many editors do that, but Edit refuses an ambiguous match and changes nothing.
      many: >-
        Edit needs exactly one match and will not guess which was meant, so it changes nothing.
      none: The text is there, character for character, twice.
      whole: >-
        Edit touches only the matched span. Replacing a file is what Write does.
    pivot: Two entries hold the same line.
    lesson: editing-files#non-unique
    facts: [builtin.edit, builtin.edit.errors]
    lab: non-unique-edit

  - id: edit-refused-2
    points: [2.5.3]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      The agent tries to raise the troll's health with Edit, replacing `health: \d+` with `health: 90`. The result is not what it intended. Beforehand, the file was:

      ```yaml
      goblin:
        health: 25
      troll:
        health: 40
      ```

      What went wrong?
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

  - id: edit-refused-3
    points: [2.5.3, 2.5.7]
    frame: exam
    difficulty: 1
    scenario: game-studio
    stem: |-
      The agent tries to raise the troll's health with Write, passing the two lines `troll:` and `health: 90`. The result is not what it intended. Beforehand, the file was:

      ```yaml
      goblin:
        health: 25
      troll:
        health: 40
      ```

      What went wrong?
    key: [whole]
    why:
      first: Write does no matching. The goblin's entry was lost, and not edited.
      many: Write does no matching, so repeated text could not trouble it.
      none: Write takes no text to replace, only a path and content.
      whole: >-
        Write does not merge, so the goblin is gone. It has to be given the complete file.
    pivot: The tool was Write, and it was given only the changed lines.
    lesson: editing-files#read-write
    facts: [builtin.write]
