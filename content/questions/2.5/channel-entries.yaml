options:
  again: Repeat the Edit until it picks the right match.
  delete: Delete the file so that a new one can be made.
  fragment: Write the changed entry alone to the file's path.
  read: Read the whole file as it now stands.
  write: Write the whole file with that entry changed.

questions:
  - id: channel-entries
    points: [2.5.7, 2.5.4]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: >-
      A site's configuration has eight identical channel entries, and only the sixth must change. The agent
      has seen just a few matching lines from a search, and Edit has reported that its text is not unique.
      Which steps make up the fallback? Select two.
    key: [read, write]
    why:
      again: Edit never picks among matches. It refuses each time.
      delete: >-
        Write overwrites without help, and the other seven entries would be gone before they were read.
      fragment: >-
        Write does not splice. The file would hold that one entry and nothing else.
      read: >-
        The agent has to have every line, because whatever it leaves out of the rewrite is lost.
      write: >-
        Writing the complete file needs no anchor, so the repetition stops mattering.
    today: >-
      In practice you would first try a longer anchor that takes in something unique. The guide's fallback
      is Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.write]
    lab: non-unique-edit
