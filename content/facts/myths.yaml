# Claims that circulate and are wrong, or are rules of thumb passed off as rules.
date: 2027-01-02
myths:
  - id: myth.any-thinking
    claim: >-
      Pair extended thinking with `any` to get a well-reasoned call.
    correction: >-
      Manual extended thinking allows only `auto` and `none`, so that request is refused.
    basis: [api.tool-choice.thinking]
  - id: myth.adaptive
    claim: >-
      Any model with adaptive thinking can be forced to call a tool.
    correction: >-
      Adaptive thinking does not prevent forcing, but several models that use it refuse forcing regardless.
    basis: [api.tool-choice.rejected]
  - id: myth.forced-result
    claim: >-
      Forcing a tool guarantees the right result.
    correction: >-
      It settles which tool is called. Arguments that fit the schema take `strict`, and nothing in the request
      makes them true.
    basis: [api.strict]
  - id: myth.none-cache
    claim: >-
      Switching `tool_choice` to `none` keeps the whole cache.
    correction: >-
      Tools and system stay cached, but any change of `tool_choice` means that the messages are processed
      again.
    basis: [api.cache.invalidation]
  - id: myth.name-64
    claim: >-
      A tool name can be 64 characters at most.
    correction: >-
      The limit is 128. The lower figure is from older documentation.
    basis: [api.tool.name]
  - id: myth.overhead
    claim: >-
      Using tools always adds 496 tokens.
    correction: >-
      The hidden prompt’s size depends on the model and on `tool_choice`, and your definitions are counted on
      top.
    basis: [api.models.table]
  - id: myth.eight
    claim: >-
      Beyond eight tools an agent must be split, and below that routing is deterministic.
    correction: >-
      Eight is somebody’s rule of thumb. Selection is a matter of probability at any size, and the docs put
      the decline past 30–50 tools.
    basis: [api.tool-count]
  - id: myth.uuid
    claim: >-
      A tool should never return UUIDs.
    correction: >-
      That is a rule of thumb. Anthropic’s docs count a UUID as a stable identifier; put a readable name next
      to it.
    basis: [api.tool.design]
  - id: myth.parallel
    claim: >-
      Parallel tool calls run at the same time.
    correction: >-
      They are requested together. Your code chooses whether to run them at once or one after another.
    basis: [api.result.pairing]
  - id: myth.redefine
    claim: >-
      Redefining a tool mid-conversation takes two requests, one to remove it and one to add it.
    correction: >-
      With the inline-tools beta, a new definition under the same name replaces the old one in one step.
    basis: [api.tool-changes]
  - id: myth.allowed
    claim: >-
      `allowedTools` is the agent’s roster, so listing only `Agent` gives a coordinator that can only
      delegate.
    correction: >-
      `allowedTools` approves calls in advance and removes nothing. The coordinator still sees every other
      tool.
    basis: [sdk.allowed]
  - id: myth.only-disallowed
    claim: >-
      The only way to hide a tool is `disallowedTools`.
    correction: >-
      Leaving a built-in out of the `tools` list hides it too.
    basis: [sdk.tools]
  - id: myth.dont-ask
    claim: >-
      `dontAsk` with one allowed tool, or a hook, or a one-tool subagent, is the same as forcing that tool.
    correction: >-
      Each limits what may be called. None stops the model from answering in text and calling nothing.
    basis: [sdk.no-tool-choice, sdk.order]
  - id: myth.callback
    claim: >-
      `canUseTool` sees every call, except under `bypassPermissions`, where it sees none.
    correction: >-
      A call approved at an earlier step never reaches it, and a call that matches an ask rule reaches it even
      under bypass.
    basis: [sdk.order]
  - id: myth.no-inherit
    claim: >-
      Subagents do not inherit tools.
    correction: >-
      They inherit nearly all of them unless their definition narrows the list. It is the conversation that
      they do not inherit.
    basis: [sdk.agent.inherit]
  - id: myth.wildcard
    claim: >-
      The allow rule `mcp__*` approves every MCP tool.
    correction: >-
      It is ignored, with a warning. An allow rule has to name its server; only a deny rule can be that broad.
    basis: [sdk.mcp-rules]
  - id: myth.python-error
    claim: >-
      A Python `@tool` handler can return `isError` and `structuredContent`.
    correction: >-
      Both are dropped. The Python Agent SDK passes on `content` and `is_error` only.
    basis: [sdk.custom-errors]
  - id: myth.error-metadata
    claim: >-
      Claude reads the `structuredContent` of an error result.
    correction: >-
      Do not count on it. Claude Code passes on an error’s text blocks and is reported to drop the rest, so
      put the category and the retry advice in the text.
    basis: [mcp.structured.claude]
  - id: myth.validation
    claim: >-
      Validation errors are retryable (or, by another account, they are not).
    correction: >-
      Neither is the whole truth. The same call will fail the same way, and a corrected call can succeed.
    basis: [mcp.errors]
  - id: myth.business
    claim: >-
      A policy refusal is a successful call, because nothing broke.
    correction: >-
      The action did not happen. MCP reports a business-rule failure as a result with `isError: true`.
    basis: [mcp.errors]
  - id: myth.handshake
    claim: >-
      Every MCP connection opens with a handshake, and sampling and roots are core features.
    correction: >-
      That was so up to revision `2025-11-25`. The current revision has no handshake and deprecates both.
    basis: [mcp.revision, mcp.client-features]
  - id: myth.subscribe
    claim: >-
      The client declares the `resources.subscribe` capability.
    correction: >-
      The server declares it, since it is the server that offers the updates.
    basis: [mcp.capabilities]
  - id: myth.missing-var
    claim: >-
      If a variable is missing the server will not start, so you never see a 401.
    correction: >-
      The configuration loads with a warning and the placeholder is sent as it stands, so a 401 is what you
      are likely to see.
    basis: [mcp.env.missing]
  - id: myth.approval
    claim: >-
      A server in `.mcp.json` never runs until someone approves it.
    correction: >-
      Only interactive sessions ask. `claude -p`, the Agent SDK and cloud sessions load it straight away.
    basis: [mcp.approval]
  - id: myth.grep-lines
    claim: >-
      Grep returns the matching lines by default.
    correction: >-
      It returns the paths of matching files. Ask for `output_mode: "content"` to see lines.
    basis: [builtin.grep]
