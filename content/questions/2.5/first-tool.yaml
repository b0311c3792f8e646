options:
  bash: Run the relevant tests with Bash.
  glob: Match a pattern of paths with Glob.
  grep: Match a pattern of text with Grep.
  read: Open `pension/bands.py` with Read.

questions:
  - id: first-tool-1
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: |-
      A clerk sends a screenshot of a failed pay run, with no stack trace. It says "Band overlaps previous period". An engineer guesses that it comes from `pension/bands.py`, although tax, student loans and sick pay have bands as well, and messages are often kept in shared modules. The test suite takes 25 minutes, and passed last night.

      What should the agent do first to find where the message is raised?
    key: [grep]
    why:
      bash: >-
        The suite might never trigger the message, and is a slow way to locate a string.
      glob: It matches paths, and the file need not have "band" in its name.
      grep: >-
        The message is file content, and a content search finds it among 6,000 files in one call.
      read: >-
        That tests one guess among several. A search settles the matter in one call, and Read comes after
        it.
    pivot: What is known is text inside some file.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]
    lab: grep-or-glob

  - id: first-tool-2
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 2
    scenario: payroll-monolith
    stem: |-
      An auditor asks which tax years the system has rates for. `pension/bands.py` loads them with `load(f"rates_{year}")`, and the rate files themselves are scattered through the tree, each holding nothing but a table of numbers. Only the last three years have tests.

      What should the agent do first to answer her?
    key: [glob]
    why:
      bash: Tests show which years are tested, and not which files exist.
      glob: >-
        `**/rates_*.py` lists them wherever they are, and the names alone answer the question.
      grep: >-
        The files hold only numbers, and the loader builds their names at run time, so no text lists the
        years.
      read: It shows how a year's file is loaded, and not which ones exist.
    pivot: What is known is a pattern of file names.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob

  - id: first-tool-3
    points: [2.5.3]
    frame: exam
    difficulty: 1
    scenario: payroll-monolith
    stem: |-
      An engineer has a stack trace that ends in `pension/bands.py`, a file of 140 lines with no imports. She wants to know how it decides which band applies when a salary changes in the middle of a month. The word "band" appears in about 400 files, and the tests cover whole months only.

      What should the agent do first to answer her?
    key: [read]
    why:
      bash: >-
        Tests show whether sample cases pass, and not how the decision is made.
      glob: >-
        The path has been given, so there is nothing to find. Glob is for when you know only the shape of a
        name.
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
    stem: |-
      The agent has just read `pension/bands.py` and its test file, and changed how a boundary is rounded. The tests load their cases from a database of 2,000 past payslips. An engineer asks whether any of those payslips would now come out differently.

      What should the agent do first to answer her?
    key: [bash]
    why:
      bash: >-
        The answer depends on running the code over data, which no file tool can do.
      glob: >-
        The test file's path is already known. Finding it again would not run it.
      grep: >-
        It can show which tests mention the function, but not how they turn out.
      read: Reading the code again gives a prediction at best.
    pivot: The answer comes only from executing something.
    lesson: grep-and-glob#roster
    facts: [builtin.bash]
