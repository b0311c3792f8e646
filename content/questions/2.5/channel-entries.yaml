options:
  edit: Call Edit on the line that holds the timeout.
  glob: Call Glob to list the sites' configuration files.
  grep: Call Grep for the analyser's serial number.
  read: Call Read on the whole of the file.
  write: Call Write with the whole of the file.

questions:
  - id: channel-entries
    points: [2.5.7, 2.5.4]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      The agent must raise the timeout of the sixth channel in `sites/leeds.cfg`, which serves analyser HX-2291. The file names no analysers, and its eight channel blocks are identical. The session so far:

      ```text
      Grep "timeout" in sites/leeds.cfg
        eight lines, each "timeout = 30"
      Edit "timeout = 30" to "timeout = 90"
        Found 8 matches
      Edit, quoting the whole block
        Found 8 matches
      ```

      Which calls should it make to finish the job? Select two.
    key: [read, write]
    why:
      edit: The line matches eight times, and so does the block round it.
      glob: >-
        The file's path is already known. Glob is for finding files by name.
      grep: >-
        The file names no analysers, and the agent already knows which block to change.
      read: >-
        The agent has to have every line, because whatever it leaves out of the rewrite is lost.
      write: >-
        Writing the complete file needs no anchor, so the repetition stops mattering.
    pivot: The file is known, and no text in the block is unique.
    today: >-
      In practice you would first try a longer anchor that takes in something unique. The guide's fallback
      is Read, then Write.
    lesson: editing-files#non-unique
    facts: [exam.edit, builtin.write]
    lab: non-unique-edit
    preset: question-channel-entries

  - id: channel-entries-2
    points: [2.5.3, 2.5.1]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      The agent must raise the timeout for analyser HX-2291. Each site has a configuration file of about 3,000 lines, with one line for each analyser, and nobody remembers which site has this one. The session so far:

      ```text
      Read sites/leeds.cfg, first 40 lines
        HX-1007 port=4001 timeout=30
        HX-1008 port=4002 timeout=30
        …
      ```

      There are sixty sites, and this model may edit a file that it has not read in full. Which calls should it make to finish the job? Select two.
    key: [edit, grep]
    why:
      edit: >-
        The serial number makes the line unique, so one Edit changes it and nothing else.
      glob: Sixty paths would not show which file holds the analyser.
      grep: >-
        The serial number is content, and one search gives both the file and the line.
      read: >-
        The search returns the one line that matters, so 3,000 more would only fill the context.
      write: >-
        Regenerating 3,000 lines to alter one is the fallback for when nothing is unique.
    pivot: The file is unknown, and the line to change is unique.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: editing-files#edit
    facts: [builtin.edit, builtin.grep, exam.search]
    lab: non-unique-edit
