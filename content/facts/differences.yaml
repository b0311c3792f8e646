# Where the exam guide and today’s product part company. Exam questions are keyed to `exam`.
date: 2027-01-02
differences:
  - id: exam.split
    task: "2.1"
    title: Splitting and merging tools
    exam: >-
      Break a generic tool into tools with one purpose each. Merging tools is legitimate, but is not the first
      thing to try.
    today: >-
      Anthropic’s docs also recommend gathering related operations into one tool. We read the two as
      compatible: split when the contracts differ, merge when the operations act on one resource.
    basis: [api.tool.design]
  - id: exam.first-fix
    task: "2.1"
    title: The first fix for misrouting
    exam: >-
      Rewrite the descriptions before you add few-shot examples, build a router or merge tools.
    today: >-
      The same: the docs rank the description above everything else.
    basis: [api.tool.design]
  - id: exam.error-fields
    task: "2.2"
    title: The fields of an error
    exam: >-
      A failed call returns `isError`, with an `errorCategory`, an `isRetryable` flag and a message that a
      person could read.
    today: >-
      `isError` is the only one that MCP defines. The others are a convention of your own. Put them in the
      result’s text, because Claude Code is reported to drop `structuredContent` from an error.
    basis: [mcp.errors, mcp.structured.claude]
  - id: exam.categories
    task: "2.2"
    title: Error categories
    exam: >-
      Failures are transient, validation, business or permission. The guide’s list of `errorCategory` values
      leaves out business, and for that kind it spells the flag `retriable: false`. It does not say whether a
      validation error is retryable.
    today: >-
      No standard names the categories, so choose a set and keep to it. An invalid call fails again if
      repeated and can succeed if corrected, which one boolean cannot express.
    basis: [mcp.errors]
  - id: exam.count
    task: "2.3"
    title: How many tools
    exam: >-
      An agent with 4 or 5 tools chooses more reliably than one with 18.
    today: >-
      Those figures illustrate a trend and are not a limit. The docs put the decline past 30–50 tools, and
      suggest tool search from 10.
    basis: [api.tool-count]
  - id: exam.modes
    task: "2.3"
    title: The tool_choice settings
    exam: >-
      There are three: `auto`, `any` and one forced tool.
    today: >-
      There is a fourth, `none`, and each is written as an object, such as `{"type": "any"}`.
    basis: [api.tool-choice.none, api.tool-choice.auto]
  - id: exam.force
    task: "2.3"
    title: Forcing a call
    exam: >-
      `any` guarantees that a tool is called. To make one tool run first, force it by name and do the rest in
      later turns.
    today: >-
      That works on some models, but several current ones answer both settings with a 400. The Agent SDK has
      no `tool_choice` at all.
    basis: [api.tool-choice.rejected, sdk.no-tool-choice]
  - id: exam.task
    task: "1.3"
    title: The delegation tool
    exam: >-
      A coordinator can start subagents only if its `allowedTools` includes `"Task"`.
    today: >-
      The tool is now called `Agent`, with `Task` kept as an alias, and it runs without being listed.
    basis: [builtin.roster, sdk.order]
  - id: exam.scopes
    task: "2.4"
    title: Where a server is configured
    exam: >-
      Servers for the team go in the project’s `.mcp.json`. Personal and experimental ones go in the user’s
      `~/.claude.json`.
    today: >-
      Both hold, but there are three scopes. `~/.claude.json` stores user scope and local scope, and local is
      what you get by default.
    basis: [mcp.scopes]
  - id: exam.env
    task: "2.4"
    title: Secrets in .mcp.json
    exam: >-
      Write a placeholder such as `${GITHUB_TOKEN}`, so that the token is never committed.
    today: >-
      The same, with two traps: an unset variable is sent as literal text, and a few credential variables
      expand to nothing in a remote URL or header.
    basis: [mcp.env.missing, mcp.env.credentials]
  - id: exam.discovery
    task: "2.4"
    title: Tool discovery
    exam: >-
      The tools of every configured server are discovered when it connects, and are all available at once.
    today: >-
      All are within reach, but by default Claude Code loads only their names and fetches each definition when
      it is needed.
    basis: [mcp.deferred]
  - id: exam.resources
    task: "2.4"
    title: Catalogues as resources
    exam: >-
      A catalogue published as a resource shows the agent what exists, and saves it exploratory calls.
    today: >-
      It does, once someone mentions the resource or the agent reads it. Publishing alone puts nothing in the
      context.
    basis: [mcp.primitives]
  - id: exam.search
    task: "2.5"
    title: Grep and Glob
    exam: >-
      Grep searches what is inside files. Glob matches their paths.
    today: >-
      They mean the same, but on macOS, Linux and WSL they are off by default, and Claude searches through
      Bash.
    basis: [builtin.search-default]
  - id: exam.edit
    task: "2.5"
    title: When Edit’s anchor is not unique
    exam: >-
      Fall back on Read to load the file and Write to replace it.
    today: >-
      Add surrounding text until the anchor is unique, or set `replace_all` if every occurrence should change.
    basis: [builtin.edit]
