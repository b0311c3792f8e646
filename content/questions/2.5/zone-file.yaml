reserve: true
options:
  edit: One Edit call that holds the old and the new text
  edits: A series of Edit calls, one for each line of the file
  shell: One Bash call that runs a substitution over the file
  write: One Write call that holds the complete new contents

questions:
  - id: zone-file-1
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The agent has read a 45-line zone file and must convert it to a new layout, in which the sections are
      reordered and nearly every line differs. The path stays the same. What is the most suitable way to
      make the change?
    key: [write]
    why:
      edit: >-
        The old text would be the entire file, reproduced exactly, for no gain.
      edits: >-
        Dozens of calls, each needing a unique anchor, would pass through many half-converted states.
      shell: >-
        A restructuring is not a pattern substitution, and the result would be hard to check.
      write: >-
        When the whole file changes, supplying the whole file is the simplest and safest operation.
    pivot: Almost nothing in the file survives.
    lesson: editing-files#read-write
    facts: [builtin.write]

  - id: zone-file-2
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The agent has read a 2,000-line zone file and must replace three consecutive lines, which begin with a
      zone id that appears nowhere else. The path stays the same. What is the most suitable way to make the
      change?
    key: [edit]
    why:
      edit: >-
        The id makes the span unique, and one call can replace several adjacent lines.
      edits: Only three lines change, and they can go in one call.
      shell: >-
        A pattern across several lines is easy to get wrong, and lacks Edit's check that there is exactly
        one match.
      write: >-
        It would regenerate 2,000 lines to alter three, and any slip would change another zone.
    pivot: A small, uniquely identifiable span changes in a large file.
    lesson: editing-files#edit
    facts: [builtin.edit]
