options:
  bash: Run tests with Bash.
  glob: List with Glob.
  grep: Search with Grep.
  read: Open with Read.

questions:
  - id: first-tool-1
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      A payroll clerk reports the message "Pension band overlaps previous period". Nobody knows which module
      raises it. What should the agent do first?
    key: [grep]
    why:
      bash: >-
        The suite might never trigger the message, and is a slow way to locate a string.
      glob: >-
        It matches paths, and the file need not have "pension" in its name.
      grep: >-
        The message is file content, and a content search finds it among 6,000 files in one call.
      read: There is no file to open yet. Read comes after the search.
    pivot: What is known is text inside some file.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]
    lab: grep-or-glob

  - id: first-tool-2
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      Each tax year's rates are in a file called `rates_<year>.py`, and these are scattered through the
      tree. An engineer asks which years have one. What should the agent do first?
    key: [glob]
    why:
      bash: Tests show which years are tested, and not which files exist.
      glob: >-
        `**/rates_*.py` lists them wherever they are, and the names alone answer the question.
      grep: >-
        A file need not mention its own name, so a content search would find importers and miss unused years.
      read: It opens one known file, and the paths are what you are missing.
    pivot: What is known is a pattern of file names.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob

  - id: first-tool-3
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      An engineer asks how `payroll/pension/bands.py`, a file of 140 lines, decides which band applies. What
      should the agent do first?
    key: [read]
    why:
      bash: >-
        Tests show whether sample cases pass, and not how the decision is made.
      glob: The path has been given, so there is nothing to find.
      grep: >-
        Matching lines would come without the logic around them. Search when you do not know where to look.
      read: The file is known and short, and understanding it takes all of it.
    pivot: The file is known, and its whole logic matters.
    lesson: editing-files#read-write
    facts: [builtin.read]

  - id: first-tool-4
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: >-
      The agent has just changed `payroll/pension/bands.py`. An engineer asks whether `tests/test_bands.py`,
      which the agent has already read, still passes. What should the agent do first?
    key: [bash]
    why:
      bash: Running a command is the one job here that no file tool can do.
      glob: The test file's path is already known.
      grep: >-
        It can show which tests mention the function, but not how they turn out.
      read: Reading the tests again gives a prediction at best.
    pivot: The answer comes only from executing something.
    lesson: grep-and-glob#roster
    facts: [builtin.bash]
