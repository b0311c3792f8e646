options:
  batches: Read the scripts in batches, and summarise each before the next.
  listing: List the scripts by name, and start with those named for the subject.
  recent: Read the most recently changed scripts first, and work backwards.
  search: >-
    Search the scripts for the subject's name, and read outward from the matches.

questions:
  - id: context-spent-1
    points: [2.5.8]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      Asked why the ferryman quest has never been completable, the agent began reading all 700 gameplay scripts and ran short of context. Before restarting it, you try a few probes of your own:

      | Probe | Result |
      | --- | --- |
      | ls scripts \| head -3 | `s0001.lua` `s0002.lua` … |
      | paths with "ferry" | 0 |
      | files containing "ferryman" | 4 |
      | files changed this month | 35 |

      The bug was first reported at launch, three years ago. How should the agent approach the task?
    key: [search]
    why:
      batches: >-
        It still reads 700 files to use a handful, and the summaries may drop the detail that matters.
      listing: >-
        Numbered names say nothing about what is inside. This can work where files are named for their
        purpose.
      recent: >-
        That is a good lead for a new regression, and this bug is as old as the game.
      search: >-
        The name leads straight to four scripts, and their references lead to the rest.
    pivot: The subject's name is rare in the contents, and absent from the paths.
    lesson: exploring-code#incremental
    facts: [exam.search]

  - id: context-spent-2
    points: [2.5.8, 2.5.2]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: |-
      Asked how saving works, the agent began reading all 700 gameplay scripts and ran short of context. Before restarting it, you try a few probes of your own:

      | Probe | Result |
      | --- | --- |
      | ls scripts \| head -3 | `ai_patrol.lua` … |
      | paths with "save" | 3 |
      | files containing "save" | 612 |
      | files changed this month | 35 |

      Nearly every script marks some of its fields with `save = true`. How should the agent approach the task?
    key: [listing]
    why:
      batches: >-
        It still reads 700 files to use a handful, and the summaries may drop the detail that matters.
      listing: >-
        Where files are named for their purpose, a path pattern is the cheapest way to an entry point. The
        agent can follow imports from there.
      recent: >-
        How lately a script changed says nothing about whether it handles saving.
      search: >-
        The word matches 612 of 700 files, which narrows nothing. Search when the text is distinctive.
    pivot: The subject's name is in nearly every file, and in only three paths.
    lesson: exploring-code#incremental
    facts: [exam.search]
