options:
  batches: Read the scripts in batches, and summarise each before the next.
  listing: List the scripts by name, and start with those named for the subject.
  recent: Read the most recently changed scripts first, and work backwards.
  search: Search for the quest's identifier, and read outward from the matches.

questions:
  - id: context-spent-1
    points: [2.5.8]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: >-
      Asked why the quest `Q_FERRYMAN` never completes, the agent began reading all 700 gameplay scripts and
      ran short of context. Scripts are named by number, such as `s0412.lua`, and the bug has been there
      since launch. How should it approach the task?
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
        The identifier leads straight to the few scripts involved, and their references lead to the rest.
    pivot: There is an identifier to search for, and file names mean nothing.
    lesson: exploring-code#incremental
    facts: [exam.search]

  - id: context-spent-2
    points: [2.5.8, 2.5.2]
    frame: exam
    difficulty: 2
    scenario: game-studio
    stem: >-
      Asked how quests in general are saved and restored, the agent began reading all 700 gameplay scripts
      and ran short of context. No particular quest is involved, and the word "quest" appears in nearly
      every script. Scripts are named for their job, such as `quest_rewards.lua`. How should it approach the
      task?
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
        There is no identifier, and the general word matches almost everything.
    pivot: >-
      There is no distinctive text to search for, but file names are meaningful.
    lesson: exploring-code#incremental
    facts: [exam.search]
