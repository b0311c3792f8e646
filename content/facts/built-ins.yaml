# The tools built into Claude Code and the Agent SDK.
date: 2027-01-02
statements:
  - id: builtin.read
    title: "Read"
    text: >-
      Read takes an absolute `file_path`, with optional `offset`, `limit`, `pages` and `allow_large`, and
      returns numbered lines. It opens images, PDFs and notebooks, but not directories. Past 25,000 tokens it
      returns a first page labelled `PARTIAL view`, and asking for the whole of a file over 256 KB is an
      error.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: builtin.write
    title: "Write"
    text: >-
      Write takes `file_path` and `content`. It creates the file, or replaces everything in it.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: builtin.edit
    title: "Edit"
    text: >-
      Edit replaces `old_string` with `new_string` in one file. The match is exact text, never a regular
      expression, and has to occur exactly once unless `replace_all` is set.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: builtin.grep
    title: "Grep"
    text: >-
      Grep searches file contents with a ripgrep `pattern`, optionally narrowed by `path`, `glob` or `type`,
      and leaves out gitignored files. Its `output_mode` is `files_with_matches` by default; the others are
      `content` and `count`. Line numbers and context lines (`-A`, `-B`, `-C`) appear only in `content` mode.
      `head_limit` is 250 unless you set it, and 0 lifts it. `-i` ignores case and `multiline` lets a match
      cross lines.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: builtin.glob
    title: "Glob"
    text: >-
      Glob returns the paths that match a `pattern`, optionally under a `path`: at most 100, ordered by
      modification time, gitignored files included. The docs do not give the direction of the order.
    reportedPart: >-
      That the newest files come near the end.
    status: verified
    sources: [agent-sdk, tools-reference, report-glob-order]
  - id: builtin.bash
    title: "Bash"
    text: >-
      Bash runs a `command`, in the background if `run_in_background` is set. The timeout is two minutes by
      default and ten at most in the foreground, and a command that reaches it is usually moved to the
      background. A change of directory lasts between calls, within the working directories and not in
      subagents; environment variables do not last. Output past about 30,000 characters is saved to a file,
      while a failed command keeps about 10,000 from its start and end.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: builtin.read-first
    title: "Reading before editing"
    text: >-
      Opus 4.6, Haiku 4.5 and older models cannot edit or overwrite a file that they have not read. Newer
      models may, provided Read is available and would need no prompt. A partial view is not a read. Showing
      some of that one file with a plain `cat` or `grep`, neither piped nor redirected, does count. If the
      file has changed since it was read, an edit still goes through when its anchor matches exactly once.
    status: verified
    sources: [tools-reference]
  - id: builtin.edit.errors
    title: "Edit’s error messages"
    text: >-
      For a repeated anchor Edit says `Found N matches of the string to replace, but replace_all is false.`
      and suggests more context or `replace_all`. Its other messages are `String to replace not found in
      file.`, `No changes to make: old_string and new_string are exactly the same.`, `File has not been read
      yet. Read it first before writing to it.` and one that begins `File has been modified since read`.
    status: reported
    sources: [field-reports]
  - id: builtin.search-default
    title: "Grep and Glob are often absent"
    text: >-
      Since Claude Code 2.1.117, a session on macOS, Linux or WSL has no Grep or Glob by default and searches
      with `grep` and `find` through Bash. The two tools come back if `tools` or `allowedTools` names them, if
      Bash is removed, or in a subagent that lists them and not Bash.
    status: verified
    sources: [tools-reference, agent-sdk]
  - id: builtin.roster
    title: "The built-in roster"
    text: >-
      The delegation tool was renamed from `Task` to `Agent` in Claude Code 2.1.63. The tools reference
      includes `Skill`, `WebFetch`, `WebSearch`, `NotebookEdit`, `AskUserQuestion`, `ToolSearch`, `LSP` and
      `Monitor`, and does not include `SlashCommand`, `MultiEdit` or `LS`. Task-tracking tools are on by
      default only for Opus 4.7, Sonnet 4.6, Haiku 4.5 and earlier models.
    status: verified
    sources: [tools-reference, sdk-subagents]
