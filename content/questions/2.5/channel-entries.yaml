options:
  fragment: Write the changed entry alone to the file's path.
  line: Call Edit with the line number that the search reported.
  read: Read the whole file as it now stands.
  shorter: Call Edit with just the value, so that less has to match.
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
      fragment: >-
        Write does not splice. The file would hold that one entry and nothing else.
      line: Edit locates text by matching it, and takes no line number.
      read: >-
        The agent has to have every line, because whatever it leaves out of the rewrite is lost.
      shorter: Shorter text matches at least as many places as before.
      write: >-
        Writing the complete file needs no anchor, so the repetition stops mattering.
    today: >-
      In practice you would first try a longer anchor that takes in something unique. The guide's fallback
      is Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.write]
    lab: non-unique-edit
