reserve: true
options:
  content: Grep for `overdue_notice`, and open the files that match.
  entry: Read the main entry file, and open each module that it imports.
  path: Glob for `**/*overdue_notice*`, and open the files that match.
  tree: Glob for `**/*`, and open the files that look most relevant.

questions:
  - id: shelf-code-1
    points: [2.5.1, 2.5.5]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      A new colleague wants to see each place that queues the background job `overdue_notice`. Jobs are
      queued by passing their name as a string, from anywhere in the application. How should the agent
      begin?
    key: [content]
    why:
      content: The callers contain the name, whatever their own files are called.
      entry: >-
        Following every import reads most of the application to find a few lines.
      path: This may find the job's definition, but not the code that queues it.
      tree: >-
        Thousands of paths would come back, none showing what its file contains.
    pivot: The name appears inside the files that are wanted.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]

  - id: shelf-code-2
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      A new colleague wants to see each library's own version of the `overdue_notice` letter. They are
      stored in many folders as `overdue_notice.html` or `cy_overdue_notice.txt` and the like, and hold only
      the wording of the letter. How should the agent begin?
    key: [path]
    why:
      content: >-
        The letters do not contain their own name, so this finds only code that refers to them.
      entry: >-
        Templates are not imported as modules, so the trail would not reach them.
      path: >-
        The naming convention identifies them in any folder and with any extension.
      tree: The letters would be buried among thousands of other paths.
    pivot: >-
      The name appears in the paths of the files that are wanted, and not inside them.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
