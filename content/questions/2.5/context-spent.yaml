options:
  batches: Read the scripts in batches, and summarise each before the next.
  listing: List all the scripts, and read those whose names sound relevant.
  recent: Read the most recently changed scripts first, and work backwards.
  targeted: Search for the quest's identifier, and read outward from the matches.

questions:
  - id: context-spent
    points: [2.5.8]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: >-
      Asked why the quest `Q_FERRYMAN` never completes, the agent began reading all 700 gameplay scripts and
      ran short of context. Scripts are named by number, such as `s0412.lua`, and the bug has been there
      since launch. How should it approach the task?
    key: [targeted]
    why:
      batches: >-
        It still reads 700 files to use a handful, and the summaries may drop the detail that matters.
      listing: >-
        Numbered names say nothing about what is inside. This can work where files are named for their
        purpose.
      recent: >-
        That is a good lead for a new regression, and this bug is as old as the game.
      targeted: >-
        The identifier leads straight to the few scripts involved, and their references lead to the rest.
    lesson: exploring-code#incremental
    facts: [exam.search]
