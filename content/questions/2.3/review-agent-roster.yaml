options:
  all: Read, Grep, Glob, Edit and Bash
  edit: Read, Grep, Glob and Edit
  read: Read, Grep and Glob
  run: Read, Grep, Glob and Bash

questions:
  - id: review-agent-roster-1
    points: [2.3.5]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: |-
      You are writing the tool list for a new subagent, and auditors will ask why it holds each entry. Its brief reads:

      > Go through the changed files for patient identifiers that reach a log call, following helpers into other modules. For each, give the file, the line and a corrected line. The author decides what to apply. CI has already run.

      The coordinator passes it the paths of the changed files. Which list fits the role?
    key: [read]
    why:
      all: >-
        Both additions are outside the role. This list suits an agent that changes code and tests it.
      edit: >-
        It proposes corrected lines in its report, and the author applies them. With Edit it is likely to
        start doing so itself.
      read: >-
        Finding and reading code is the whole job, and auditors can see that it cannot alter anything.
      run: It has nothing to execute, and a shell can also change files.
    pivot: The role only inspects and reports.
    lesson: roster-size#specialists
    facts: [sdk.agent.fields]

  - id: review-agent-roster-2
    points: [2.3.5, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      You are writing the tool list for a new subagent, and auditors will ask why it holds each entry. Its brief reads:

      > Some interface tests fail only now and then, and CI keeps no output. Reproduce each failure, trace it into the source, and give the likely cause and a corrected line. The owner decides what to apply.

      The coordinator passes it the names of the tests. Which list fits the role?
    key: [run]
    why:
      all: >-
        Edit invites it to patch a test until it passes instead of reporting the cause.
      edit: >-
        It could change code, which is not its job, and could not run the tests, which is.
      read: It could not start the tests. Too few tools is a fault as well.
      run: >-
        Bash reproduces the failures, and the other three trace them. Without Edit it is not invited to
        apply a fix, although a shell can change files and needs limits of its own.
    pivot: The role has to execute commands but not to change code.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default, so a subagent that holds
      Bash may search through the shell instead.
    lesson: roster-size#specialists
    facts: [sdk.agent.fields, builtin.search-default]

  - id: review-agent-roster-3
    points: [2.3.5, 2.3.2]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      You are writing the tool list for a new subagent, and auditors will ask why it holds each entry. Its brief reads:

      > Comments across the analyser drivers still cite withdrawn standards. Leave each one citing the current standard, from the table supplied. Make sure that no code changes. CI builds and tests the branch once you have finished.

      The coordinator passes it the table, but no paths. Which list fits the role?
    key: [edit]
    why:
      all: >-
        The pipeline does the testing, so Bash would be power without a purpose.
      edit: It can locate, read and change text, and nothing else.
      read: It could find the stale comments and do nothing about them.
      run: >-
        A shell could rewrite files, but it grants far more than the job needs and makes the changes harder
        to review.
    pivot: The role changes files but executes nothing.
    lesson: roster-size#specialists
    facts: [sdk.agent.fields]

  - id: review-agent-roster-4
    points: [2.3.3]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      You are writing the tool list for a new subagent, and auditors will ask why it holds each entry. Its brief reads:

      > A library upgrade has broken the parser's tests. Hand back a branch on which they pass. Expect six or seven attempts, since each failure hides the next. CI takes forty minutes, and a person reviews the result.

      A colleague argues that no subagent should be able both to change code and to execute it; the auditors have no such rule. Which list fits the role?
    key: [all]
    why:
      all: >-
        Least privilege means what the job needs, and this job needs both on every cycle.
      edit: >-
        This keeps changing and executing apart, as the colleague wants, but each of the six or seven
        attempts would wait forty minutes for CI.
      read: It could neither make a change nor try one.
      run: >-
        It could run the test, but would have to make each change through shell commands when a dedicated,
        reviewable tool exists.
    pivot: The role alternates between changing and executing many times.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default, so a subagent that holds
      Bash may search through the shell instead.
    lesson: roster-size#specialists
    facts: [sdk.agent.fields, builtin.search-default]
