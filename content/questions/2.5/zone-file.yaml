reserve: true
options:
  edit: One Edit call that holds the old and the new text
  edits: Several Edit calls, one for each place that changes
  shell: One Bash call that runs a substitution over the file
  write: One Write call that holds the complete new contents

questions:
  - id: zone-file-1
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: |-
      The agent has read a city's zone file and must bring it into line with a new layout. The path stays the same, and a reviewer will check the result against the specification. The agent's plan says:

      | Measure | Value |
      | --- | --- |
      | file length | 45 lines |
      | lines that change | 41 |
      | places | throughout |
      | kind of change | sections reordered, keys renamed and nested |

      What is the most suitable way to make the change?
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
    stem: |-
      The agent has read a city's zone file and must bring it into line with a new by-law. The path stays the same, and a reviewer will check the result against the by-law. The agent's plan says:

      | Measure | Value |
      | --- | --- |
      | file length | 2,000 lines |
      | lines that change | 3, adjacent |
      | places | under "zone: C4", which appears once |
      | kind of change | new hours and prices |

      What is the most suitable way to make the change?
    key: [edit]
    why:
      edit: >-
        The id makes the span unique, and one call can replace several adjacent lines.
      edits: >-
        The three lines are one span. Taken singly, a line of hours or prices may not even be unique.
      shell: >-
        A pattern across several lines is easy to get wrong, and lacks Edit's check that there is exactly
        one match.
      write: >-
        It would regenerate 2,000 lines to alter three, and any slip would change another zone.
    pivot: A small, uniquely identifiable span changes in a large file.
    lesson: editing-files#edit
    facts: [builtin.edit]

  - id: zone-file-3
    points: [2.5.3]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The agent has read a city's zone file and must bring it into line with a new by-law. The path stays the same, and a reviewer will check the result against the by-law. The agent's plan says:

      | Measure | Value |
      | --- | --- |
      | file length | 2,000 lines |
      | lines that change | 3 |
      | places | lines 40, 910 and 1,870, each with its zone's id |
      | kind of change | different in each place |

      What is the most suitable way to make the change?
    key: [edits]
    why:
      edit: >-
        One span covering all three would have to quote over 1,800 lines exactly, twice.
      edits: >-
        Each line has a unique anchor, so three small calls change exactly what is meant.
      shell: >-
        The three changes share no pattern, and a substitution lacks Edit's check that there is exactly one
        match.
      write: >-
        It would regenerate 2,000 lines to alter three, and any slip would change another zone.
    pivot: A few uniquely identifiable lines change, far apart.
    lesson: editing-files#edit
    facts: [builtin.edit]
