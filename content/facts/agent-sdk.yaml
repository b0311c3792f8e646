# The Claude Agent SDK.
date: 2027-01-02
statements:
  - id: sdk.tools
    title: "The tools option"
    text: >-
      The top-level `tools` option decides which built-in tools exist in a session. It takes a list of names,
      an empty list or the `claude_code` preset, and has no effect on MCP tools.
    status: verified
    sources: [agent-sdk, custom-tools]
  - id: sdk.allowed
    title: "allowedTools pre-approves"
    text: >-
      `allowedTools` lets the listed tools run without asking. Tools that it omits are still there. Listing
      Glob, Grep or a task-tracking tool has the side effect of switching that tool on.
    status: verified
    sources: [agent-sdk, tools-reference]
  - id: sdk.disallowed
    title: "disallowedTools"
    text: >-
      A bare name in `disallowedTools`, such as `Bash`, takes the tool out of the model’s sight. A scoped rule
      such as `Bash(rm *)` leaves it visible and blocks matching calls in all modes, though it does not catch
      `/bin/rm`.
    status: verified
    sources: [sdk-permissions]
  - id: sdk.order
    title: "The order of permission checks"
    text: >-
      A call meets, in turn: `PreToolUse` hooks (a deny ends it, while an allow must still pass deny and ask
      rules); deny rules; ask rules, which go to `canUseTool` even under `bypassPermissions`; the permission
      mode; allow rules, at which point `Agent`, read-only shell commands and reading inside a working
      directory also pass; and last `canUseTool`, in whose place `dontAsk` denies. In `plan` mode a hook’s
      allow counts only for read-only calls. No hook, allow rule or bypass approves `rm` or `rmdir` on a
      critical path. `AskUserQuestion` and tools marked `requiresUserInteraction` go to the callback whatever
      the allow rules say, and `dontAsk` denies them, as it does calls that match an ask rule.
    status: verified
    sources: [sdk-permissions]
  - id: sdk.modes
    title: "Permission modes"
    text: >-
      The modes are `default`, `acceptEdits`, `plan`, `dontAsk`, `auto` (a classifier decides, or asks
      `canUseTool` if it cannot) and `bypassPermissions` (which also requires
      `allowDangerouslySkipPermissions`). A session that names no mode takes `defaultMode` from the settings.
      Failing that, the type definitions say that it starts in `auto` where that is Claude Code’s default and
      otherwise in `default`, so name the mode you want.
    status: verified
    sources: [agent-sdk, permission-modes]
  - id: sdk.can-use-tool
    title: "The canUseTool callback"
    text: >-
      `canUseTool` answers `{behavior: "allow"}`, optionally with `updatedInput`, or `{behavior: "deny",
      message}`, optionally with `interrupt`. It is not consulted about a call that an earlier step approved,
      so a check that must see every call has to be a hook.
    status: verified
    sources: [agent-sdk, sdk-permissions]
  - id: sdk.hooks
    title: "PreToolUse hooks"
    text: >-
      A hook decides through `hookSpecificOutput.permissionDecision`. Where hooks disagree, `deny` beats
      `defer`, which beats `ask`, which beats `allow`. After a deny the model is shown
      `permissionDecisionReason`, whereas `systemMessage` is for the user. To match all of a server’s tools
      write `mcp__server__.*`; a matcher of `mcp__server` alone matches none.
    status: verified
    sources: [sdk-hooks, hooks]
  - id: sdk.mcp-rules
    title: "MCP tool names and rules"
    text: >-
      An MCP tool is called `mcp__<server>__<tool>`. As a permission rule, `mcp__github` or `mcp__github__*`
      means the whole server and `mcp__github__get_*` means tools with that prefix. `mcp__*` and `*` are valid
      deny rules; as allow rules they draw a warning and are ignored.
    status: verified
    sources: [permissions, sdk-permissions]
  - id: sdk.agent.fields
    title: "AgentDefinition"
    text: >-
      A subagent’s definition must have `description` and `prompt`. Among its optional fields are `tools`,
      `disallowedTools`, `model`, `mcpServers`, `skills`, `maxTurns`, `effort`, `permissionMode`,
      `background`, `memory` and `omitClaudeMd`. An in-process server goes in the top-level `mcpServers`, not
      the subagent’s.
    status: verified
    sources: [agent-sdk]
  - id: sdk.agent.inherit
    title: "What a subagent inherits"
    text: >-
      A subagent with no `tools` list gets its parent’s built-in and MCP tools, except a few such as
      `AskUserQuestion`. Its `tools` list, unlike the top-level one, limits MCP tools as well.
      `disallowedTools` is applied first, and a list that comes to nothing usually stops the launch. It sees
      none of the parent’s conversation, hands back only its last message, and by default may nest three
      levels deep. A parent in `plan`, `bypassPermissions`, `acceptEdits` or `auto` passes that mode down, and
      a subagent cannot give itself `bypassPermissions`. Subagents run in the background by default, where
      they keep MCP tools and a fixed subset of the built-ins.
    status: verified
    sources: [subagents, sdk-subagents, sdk-permissions]
  - id: sdk.isolation
    title: "Isolating a session from local settings"
    text: >-
      With `strictMcpConfig: true` a session uses only the servers given in `mcpServers` or `agents`. If
      `settingSources` is left out, user, project and local settings all load; an empty list loads none of
      them, though managed settings still apply. CLAUDE.md is read only when `project` is among them.
    status: verified
    sources: [agent-sdk]
  - id: sdk.no-tool-choice
    title: "No tool_choice in the Agent SDK"
    text: >-
      The Agent SDK has no `tool_choice` option. It has `outputFormat` to shape the final answer, and
      `maxTurns` and `maxBudgetUsd` to put a ceiling on the loop.
    status: verified
    sources: [agent-sdk]
  - id: sdk.custom-errors
    title: "Errors from in-process tools"
    text: >-
      If an in-process tool’s handler throws, the SDK turns the exception into an error result and keeps
      going. A TypeScript handler flags failure with `isError`. From a Python `@tool` handler, only `content`
      and `is_error` are passed on.
    status: verified
    sources: [custom-tools]
  - id: sdk.hooks.after
    title: "Hooks that run after a call"
    text: >-
      A `PostToolUse` hook is given the tool’s response and may replace it, before the model sees it, by
      returning `updatedToolOutput`. A `PostToolUseFailure` hook is given the error of a call that failed.
    status: verified
    sources: [agent-sdk]
  - id: sdk.init
    title: "Seeing a session’s roster"
    text: >-
      An Agent SDK session emits a `system` message of subtype `init` that lists its `tools`, and its
      `mcp_servers` with the status of each.
    status: verified
    sources: [agent-sdk]
