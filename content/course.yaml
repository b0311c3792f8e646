# The course in order. A lesson is content/lessons/<slug>.mdx.
- title: Before you start
  summary: What happens between a question and a tool’s answer. Everything else assumes it.
  lessons: [tool-use-loop]
- title: Tool interfaces
  task: "2.1"
  summary: Why the model calls the wrong tool, and which words to change.
  lessons: [descriptions-decide, split-or-merge, system-prompt-routing, parameters-and-results]
- title: Structured errors
  task: "2.2"
  summary: Failing in a way that tells an agent what to do next.
  lessons: [error-categories, empty-or-failed, subagent-recovery]
- title: Rosters and tool choice
  task: "2.3"
  summary: Which agent holds which tools, and when to take the choice away.
  lessons: [roster-size, scoped-tools, tool-choice, forcing-a-step]
- title: MCP servers
  task: "2.4"
  summary: Getting a server to the right people, without its secrets, and getting it used.
  lessons: [mcp-scopes, mcp-secrets, mcp-primitives, mcp-adoption]
- title: Built-in tools
  task: "2.5"
  summary: Finding, reading and changing code with the tools that Claude Code comes with.
  lessons: [grep-and-glob, editing-files, exploring-code]
- title: Beyond the exam
  beyond: true
  summary: The guide lists little of this under Domain 2, though Domain 1 tests hooks. You will need it to build something real.
  lessons: [sdk-permissions, large-catalogues, mcp-in-depth, trusting-servers]
