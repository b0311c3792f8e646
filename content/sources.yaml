# Everything that a fact in content/facts/ may name as its source.
exam-guide:
  title: "Claude Certified Architect – Foundations Exam Guide v1.0, July 2026 (read in public transcriptions)"
  url: https://anthropic-partners.skilljar.com/claude-certified-architect-foundations-certification
field-reports:
  title: "Responses quoted in public bug reports, logs and tests"
sdk:
  title: "Source of @anthropic-ai/sdk 1.25.0"
  url: https://www.npmjs.com/package/@anthropic-ai/sdk/v/1.25.0
agent-sdk:
  title: "Type definitions of @anthropic-ai/claude-agent-sdk 0.3.358"
  url: https://www.npmjs.com/package/@anthropic-ai/claude-agent-sdk/v/0.3.358
mcp-sdk-1:
  title: "Source of @modelcontextprotocol/sdk 1.32.3"
  url: https://www.npmjs.com/package/@modelcontextprotocol/sdk/v/1.32.3
mcp-client:
  title: "Source of @modelcontextprotocol/client 2.6.0"
  url: https://www.npmjs.com/package/@modelcontextprotocol/client/v/2.6.0
mcp-server:
  title: "Source of @modelcontextprotocol/server 2.6.0"
  url: https://www.npmjs.com/package/@modelcontextprotocol/server/v/2.6.0
versioning:
  title: "Claude API docs: API versions"
  url: https://platform.claude.com/docs/en/api/versioning
migration:
  title: "Claude API docs: Migrating to 2026-10-21"
  url: https://platform.claude.com/docs/en/api/migration-2026-10-21
api-errors:
  title: "Claude API docs: Errors"
  url: https://platform.claude.com/docs/en/api/errors
models:
  title: "Claude API docs: Models overview"
  url: https://platform.claude.com/docs/en/models/overview
pricing:
  title: "Claude API docs: Pricing"
  url: https://platform.claude.com/docs/en/about-claude/pricing
define-tools:
  title: "Claude API docs: Define tools"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/define-tools
handle-tool-calls:
  title: "Claude API docs: Handle tool calls"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/handle-tool-calls
parallel-tool-use:
  title: "Claude API docs: Parallel tool use"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/parallel-tool-use
tool-search:
  title: "Claude API docs: Tool search tool"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-search-tool
programmatic:
  title: "Claude API docs: Programmatic tool calling"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/programmatic-tool-calling
tool-caching:
  title: "Claude API docs: Tool use with prompt caching"
  url: https://platform.claude.com/docs/en/agents-and-tools/tool-use/tool-use-with-prompt-caching
prompt-caching:
  title: "Claude API docs: Prompt caching"
  url: https://platform.claude.com/docs/en/build-with-claude/prompt-caching
token-counting:
  title: "Claude API docs: Token counting"
  url: https://platform.claude.com/docs/en/build-with-claude/token-counting
structured-outputs:
  title: "Claude API docs: Structured outputs"
  url: https://platform.claude.com/docs/en/build-with-claude/structured-outputs
system-messages:
  title: "Claude API docs: Mid-conversation system messages"
  url: https://platform.claude.com/docs/en/build-with-claude/mid-conversation-system-messages
custom-tools:
  title: "Claude Code docs: Agent SDK custom tools"
  url: https://code.claude.com/docs/en/agent-sdk/custom-tools
sdk-permissions:
  title: "Claude Code docs: Agent SDK permissions"
  url: https://code.claude.com/docs/en/agent-sdk/permissions
sdk-hooks:
  title: "Claude Code docs: Agent SDK hooks"
  url: https://code.claude.com/docs/en/agent-sdk/hooks
sdk-subagents:
  title: "Claude Code docs: Agent SDK subagents"
  url: https://code.claude.com/docs/en/agent-sdk/subagents
tools-reference:
  title: "Claude Code docs: Tools reference"
  url: https://code.claude.com/docs/en/tools-reference
permissions:
  title: "Claude Code docs: Permissions"
  url: https://code.claude.com/docs/en/permissions
permission-modes:
  title: "Claude Code docs: Permission modes"
  url: https://code.claude.com/docs/en/permission-modes
hooks:
  title: "Claude Code docs: Hooks"
  url: https://code.claude.com/docs/en/hooks
subagents:
  title: "Claude Code docs: Subagents"
  url: https://code.claude.com/docs/en/sub-agents
claude-code-mcp:
  title: "Claude Code docs: MCP"
  url: https://code.claude.com/docs/en/mcp
spec-changelog:
  title: "MCP specification 2026-07-28: Changelog"
  url: https://modelcontextprotocol.io/specification/2026-07-28/changelog
spec-deprecated:
  title: "MCP specification 2026-07-28: Deprecated features"
  url: https://modelcontextprotocol.io/specification/2026-07-28/deprecated
spec-elicitation:
  title: "MCP specification 2026-07-28: Elicitation"
  url: https://modelcontextprotocol.io/specification/2026-07-28/client/elicitation
spec-server:
  title: "MCP specification 2026-07-28: Server features"
  url: https://modelcontextprotocol.io/specification/2026-07-28/server
spec-tools:
  title: "MCP specification 2026-07-28: Tools"
  url: https://modelcontextprotocol.io/specification/2026-07-28/server/tools
spec-schema:
  title: "MCP specification 2026-07-28: Schema"
  url: https://modelcontextprotocol.io/specification/2026-07-28/schema
report-structured-errors:
  title: "Claude Code bug report 86032, September 2026"
  url: https://github.com/anthropics/claude-code/issues/86032
report-glob-order:
  title: "Claude Code bug report 23916"
  url: https://github.com/anthropics/claude-code/issues/23916
whats-new-login:
  title: "Claude Code docs: What’s new, 22–26 June 2026 (German edition)"
  url: https://code.claude.com/docs/de/whats-new/2026-w26.md
