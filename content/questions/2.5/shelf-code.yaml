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
    stem: |-
      Some borrowers are getting two overdue letters, and a new colleague wants to see everywhere that one can be triggered. She has found one example, in a file that she came across by chance:

      ```python
      # circ/nightly.py
      jobs.enqueue("overdue_notice", loan.id)
      ```

      The job itself is in `jobs/overdue_notice.py`. The application has 4,000 files, and plug-ins are loaded by name at run time. How should the agent begin?
    key: [content]
    why:
      content: The callers contain the name, whatever their own files are called.
      entry: >-
        Following every import reads most of the application, and still misses plug-ins that are loaded by
        name.
      path: This finds the job's definition, but not the code that queues it.
      tree: >-
        This matches all 4,000 files, and no path shows what its file contains. A listing is for learning
        how a project is laid out.
    pivot: The name appears inside the files that are wanted.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [exam.search, builtin.grep]

  - id: shelf-code-2
    points: [2.5.6, 2.5.2]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: |-
      The wording of overdue letters has to change, and a new colleague wants to see every library's version. She has found one example, in a folder that she came across by chance:

      ```text
      sites/powys/mail/cy_overdue_notice.txt
        Annwyl {name}, mae eich llyfr yn hwyr.
      ```

      The job that sends them builds each path from a site, a language and the string `overdue_notice`. The application has 4,000 files. How should the agent begin?
    key: [path]
    why:
      content: >-
        The letters do not contain their own name, so this finds only code that refers to them.
      entry: >-
        Templates are not imported as modules, so the trail would not reach them.
      path: >-
        The naming convention identifies them in any folder and with any extension.
      tree: >-
        This matches all 4,000 files, so the letters would be buried in the listing or cut from it.
    pivot: >-
      The name appears in the paths of the files that are wanted, and not inside them.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#glob
    facts: [exam.search, builtin.glob]
