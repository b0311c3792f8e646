options:
  ext: Find the files with an `.hl7` extension under `fixtures`.
  folder: Find the `Dockerfile` of each service in the repository.
  host: Find the configuration files that name a retired host.
  import: Find the files that import the `hl7` parsing package.
  todo: Find the tests that are marked as skipped by a decorator.

questions:
  - id: two-searches
    points: [2.5.2, 2.5.6]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: >-
      You are reviewing the assistant's plan for a clean-up. Which of its steps can Glob complete by itself?
      Select two.
    key: [ext, folder]
    why:
      ext: A folder and an extension are both parts of the path.
      folder: The file's name is the whole criterion, at any depth.
      host: >-
        Glob can list the configuration files, but cannot see which name the host.
      import: An import is a line inside a file, so this needs Grep.
      todo: Glob can list the test files, but the decorator is in their contents.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
    lab: grep-or-glob
