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
    stem: >-
      You are defining a subagent that looks through a change for patient identifiers being written to logs,
      and reports the file and line of each. Someone else decides what to do about them. Which tool list
      fits the role?
    key: [read]
    why:
      all: >-
        Both additions are outside the role. This list suits an agent that changes code and tests it.
      edit: With Edit it is likely to start fixing what it was asked to report.
      read: >-
        Finding and reading code is the whole job, and auditors can see that it cannot alter anything.
      run: It has nothing to execute, and a shell can also change files.
    pivot: The role only inspects and reports.
    lesson: roster-size#roles
    facts: [sdk.agent.fields]

  - id: review-agent-roster-2
    points: [2.3.5, 2.3.3]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: >-
      You are defining a subagent that executes the test suite, looks into the source behind each failure
      and reports the likely cause. Someone else makes the fix. Which tool list fits the role?
    key: [run]
    why:
      all: >-
        Edit invites it to patch a test until it passes instead of reporting the cause.
      edit: >-
        It could change code, which is not its job, and could not run the tests, which is.
      read: It could not start the tests. Too few tools is a fault as well.
      run: >-
        Bash runs the suite and the others support the diagnosis. Leaving out Edit keeps fixing out of its
        menu, although a shell still needs limits of its own.
    pivot: The role has to execute commands but not to change code.
    lesson: roster-size#roles
    facts: [sdk.agent.fields]

  - id: review-agent-roster-3
    points: [2.3.5, 2.3.2]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: >-
      You are defining a subagent that finds out-of-date comments in existing source files and corrects them
      in place. A separate pipeline builds and tests the result. Which tool list fits the role?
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
    lesson: roster-size#roles
    facts: [sdk.agent.fields]

  - id: review-agent-roster-4
    points: [2.3.3]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: >-
      You are defining a subagent that repairs a failing test: it changes the code, runs that test, and
      repeats until it passes, typically six or seven times. Which tool list fits the role?
    key: [all]
    why:
      all: >-
        Least privilege means what the job needs, and this job needs both on every cycle.
      edit: >-
        Each of the six or seven test runs would be a round trip through the coordinator.
      read: It could neither make a change nor try one.
      run: >-
        It could run the test, but would have to make each change through shell commands when a dedicated,
        reviewable tool exists.
    pivot: The role alternates between changing and executing many times.
    lesson: roster-size#specialists
    facts: [sdk.agent.fields]
