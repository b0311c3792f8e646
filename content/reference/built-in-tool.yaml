title: Which built-in tool?
summary: Start from what you already know, and what you need to change.
group: Decision charts
order: 15
facts: [exam.search, exam.edit, builtin.grep, builtin.glob, builtin.edit, builtin.bash]
blocks:
  - heading: On the exam
    chart:
      steps:
        - ask: Are you looking for files by their names or paths?
          answer: Glob
          detail: A pattern such as `**/*.test.tsx`. It never looks inside a file.
          lesson: grep-and-glob#glob
        - ask: Are you looking for text, such as a caller or an error message?
          answer: Grep
          detail: Then Read the files that matter, and follow their imports.
          lesson: grep-and-glob#grep
        - ask: Do you need to see a file whose path you know?
          answer: Read
          detail: Read what the trail leads to. Loading everything first spends the context that you need for the work.
          lesson: exploring-code#incremental
        - ask: Are you changing a passage that appears once in the file?
          answer: Edit
          detail: It replaces one exact match and leaves the rest alone.
          lesson: editing-files#edit
        - ask: Are you changing a file that has no unique anchor, or making a new one?
          answer: Write
          detail: For an existing file, Read it first and write it back whole.
          lesson: editing-files#non-unique
      otherwise:
        answer: Bash
        detail: For running something, such as tests, a build or git.
        lesson: grep-and-glob#roster
  - heading: In the product today
    text: |
      When an Edit's match is not unique, add neighbouring lines until it is, or set `replace_all` if every match should
      change. Unless you ask for Grep and Glob, a macOS, Linux or WSL session does the same searches through Bash.
