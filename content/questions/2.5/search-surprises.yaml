options:
  absent: Grep and Glob are left out of some default tool sets.
  capped: Glob returns no more than 100 paths from one call.
  ignored: Grep skips the files that `.gitignore` excludes.
  literal: Grep treats its pattern as a regular expression.
  paths: Grep returns the paths of matching files unless asked for lines.

questions:
  - id: search-surprises-1
    points: [2.5.1]
    frame: today
    difficulty: 2
    scenario: freight-platform
    stem: >-
      The agent calls Grep with the pattern `LEGACY_TARIFF` and no other argument. The result shows no
      source lines. It also makes no mention of `dist/bundle.js`, a build output that is kept out of Git and
      does contain the text. Which facts explain these two things? Select two.
    key: [ignored, paths]
    why:
      absent: >-
        The call ran, so the tool is present. This explains a session that searches through Bash.
      capped: >-
        Glob was not called. The cap explains a listing of paths that stops short.
      ignored: What Git is told to ignore, Grep leaves out too.
      literal: True, but this pattern has no special characters.
      paths: >-
        The default mode is `files_with_matches`. Lines need `output_mode: "content"`.
    pivot: The result has no lines and omits a build output.
    lesson: grep-and-glob#grep
    facts: [builtin.grep, myth.grep-lines]
    lab: grep-or-glob
    preset: question-search-surprises

  - id: search-surprises-2
    points: [2.5.2]
    frame: today
    difficulty: 3
    scenario: freight-platform
    stem: >-
      On Windows, the agent lists `**/*.test.ts` with a built-in tool and sees far fewer than the 340 files
      that exist. On a colleague's Mac, with default settings, the same request makes it run `find` through
      Bash. Which facts explain these two things? Select two.
    key: [absent, capped]
    why:
      absent: >-
        On macOS, Linux and WSL, searches go through Bash unless the two tools are asked for.
      capped: A large listing is truncated, so narrow the pattern or the folder.
      ignored: >-
        True of Grep, but the listing came from Glob, which includes ignored files.
      literal: True, but this was a path pattern.
      paths: True, but a listing by name does not use Grep.
    pivot: A listing is cut short, and another machine uses the shell.
    lesson: grep-and-glob#roster
    facts: [builtin.glob, builtin.search-default, builtin.grep]
