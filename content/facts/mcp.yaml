# The Model Context Protocol, and how Claude Code uses it.
date: 2027-01-02
statements:
  - id: mcp.revision
    title: "The current MCP revision"
    text: >-
      Revision `2026-07-28` has no `initialize` handshake and no sessions. Every request states its protocol
      version and the client’s capabilities in `_meta`, and every server must answer `server/discover`.
      Results now have a `resultType`, `subscriptions/listen` takes over from `resources/subscribe`, `ping`
      has been dropped and tasks have moved to an extension.
    status: verified
    sources: [spec-changelog]
  - id: mcp.client-features
    title: "Sampling, roots and elicitation"
    text: >-
      Sampling, roots and logging still work but are deprecated, and may be removed from 28 July 2027.
      Elicitation remains, by form or by URL, and only the URL kind may ask for a secret. A server no longer
      sends requests of its own: it answers `resultType: "input_required"` with `inputRequests`, and the
      client repeats its request with `inputResponses`.
    status: verified
    sources: [spec-changelog, spec-deprecated, spec-elicitation]
  - id: mcp.legacy
    title: "Old and new revisions coexist"
    text: >-
      Servers and clients of both generations are in service. `@modelcontextprotocol/sdk` 1.32.3 goes no
      further than `2025-11-25`. `@modelcontextprotocol/client` 2.6.0 speaks the new revision, but its
      `versionNegotiation` is `legacy` unless you change it.
    status: verified
    sources: [mcp-sdk-1, mcp-client]
  - id: mcp.transports
    title: "Transports"
    text: >-
      MCP runs over stdio or Streamable HTTP. The older HTTP+SSE transport is deprecated, and streams can no
      longer be resumed. In JSON configuration Claude Code takes `type: "ws"` as well.
    status: verified
    sources: [spec-changelog, claude-code-mcp]
  - id: mcp.primitives
    title: "Tools, resources and prompts"
    text: >-
      The model decides when a tool is used, the application when a resource is, and the user when a prompt
      is. In Claude Code a resource is reached by mentioning `@server:scheme://path`, or through tools that
      list and read resources.
    status: verified
    sources: [spec-server, claude-code-mcp]
  - id: mcp.tool.shape
    title: "Fields of an MCP tool"
    text: >-
      An MCP tool has a `name` and an `inputSchema`, and may have `title`, `description`, `outputSchema` and
      `annotations`. MCP allows a dot in the name; the Messages API does not.
    status: verified
    sources: [spec-tools]
  - id: mcp.errors
    title: "Two ways for an MCP call to fail"
    text: >-
      An unknown tool, a malformed request or a fault in the server itself is a JSON-RPC error. A failed
      upstream call, a bad argument value or a broken business rule is an ordinary result with `isError:
      true`, which the model can read and act on. The specification has no `errorCategory` and no
      `isRetryable`.
    status: verified
    sources: [spec-tools]
  - id: mcp.errors.sdk
    title: "How the MCP SDK reports bad calls"
    text: >-
      The TypeScript server answers arguments that fail the schema with an `isError` result containing `Input
      validation error: Invalid arguments for tool X:`. It answers an unknown tool with error -32602, `Tool X
      not found`, which version 1.32.3 also turns into an `isError` result.
    status: verified
    sources: [mcp-server, mcp-sdk-1]
  - id: mcp.structured
    title: "structuredContent"
    text: >-
      A result’s `structuredContent` can be any JSON value. It has to fit the tool’s `outputSchema` if there
      is one, and the specification advises sending the same data as text too.
    status: verified
    sources: [spec-tools]
  - id: mcp.structured.claude
    title: "Which part of a result Claude reads"
    text: >-
      In Claude Code and the Agent SDK, when a successful result has `structuredContent`, Claude receives that
      and not the text blocks. When a result has `isError`, Claude receives the text, so that is where error
      metadata belongs.
    reportedPart: >-
      That `structuredContent` is discarded from an error result.
    status: verified
    sources: [custom-tools, claude-code-mcp, report-structured-errors]
  - id: mcp.annotations
    title: "Tool annotations"
    text: >-
      Unless a tool says otherwise, `readOnlyHint` and `idempotentHint` are false, and `destructiveHint` and
      `openWorldHint` are true. Annotations are only hints, to be believed as far as the server is. Claude
      Code runs tools marked read-only in parallel.
    status: verified
    sources: [spec-schema, claude-code-mcp]
  - id: mcp.scopes
    title: "The three scopes"
    text: >-
      `local`, the default scope, is kept in `~/.claude.json` under the project’s path and reaches you in that
      project alone. `project` is kept in `.mcp.json` at the project’s root and reaches the team. `user` is
      kept at the top level of `~/.claude.json` and reaches you in every project.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.precedence
    title: "Which entry wins"
    text: >-
      From strongest to weakest: managed, local, project, user, plugin, claude.ai connector. One entry wins
      outright and no fields are merged. Entries in the three scopes clash by name, plugins and connectors by
      endpoint. “Managed” here is `managedMcpServers`; a `managed-mcp.json` file shuts other servers out
      altogether.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.config
    title: "The shape of a server entry"
    text: >-
      Under `mcpServers`, a stdio entry has `command`, `args` and `env`, and a remote one has `type`, `url`
      and `headers`. An entry with no `type` is taken for stdio, so one that has only a `url` is skipped with
      an error. `streamable-http` is another name for `http`.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.env.expand
    title: "Variable expansion"
    text: >-
      Claude Code fills in `${VAR}` and `${VAR:-default}` within `command`, `args`, `env`, `url` and
      `headers`. A variable that is set but empty stays empty: a shell would use the default, and Claude Code
      does not.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.env.missing
    title: "A variable that is not set"
    text: >-
      If a variable is unset and has no default, the configuration still loads, with the characters `${VAR}`
      left in place. `claude mcp list` shows a warning.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.env.credentials
    title: "Credentials that never expand"
    text: >-
      Some credential variables, among them `ANTHROPIC_API_KEY`, `ANTHROPIC_AUTH_TOKEN` and `NPM_TOKEN`,
      become empty without warning when used in a remote server’s `url` or `headers`.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.approval
    title: "Approval of project servers"
    text: >-
      In an interactive session a server from `.mcp.json` shows `Pending approval` until you accept it, and
      `claude mcp reset-project-choices` forgets your answers. `claude -p`, the Agent SDK and cloud sessions
      do not ask: they load it. A server named in `disabledMcpjsonServers` is blocked in all of them.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.headers-helper
    title: "headersHelper"
    text: >-
      `headersHelper` names a shell command that has 10 seconds to print headers as a JSON object, and these
      override static headers. It is run for every connection, and once more, with one retry, after a 401 or
      403. At project and local scope it runs only in a trusted folder. Helpers from a project or plugin are
      not given environment variables that look like credentials.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.cli
    title: "The claude mcp command"
    text: >-
      Add a remote server with `claude mcp add [flags] <name> <url>` and a stdio one with `claude mcp add
      [flags] <name> -- <command> [args]`. The flags are `--scope`, `--transport` (stdio, http or sse),
      `--env` and `--header` (short forms `-s`, `-t`, `-e`, `-H`), and for OAuth `--client-id`,
      `--client-secret` (which prompts) and `--callback-port`. A name is made of letters, digits, hyphens and
      underscores. Other subcommands include `add-json`, `list`, `get`, `remove` and `login`.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.deferred
    title: "MCP definitions load on demand"
    text: >-
      By default Claude Code starts with only tool names and server instructions, and fetches a definition by
      tool search when it is wanted. `alwaysLoad: true` or `ENABLE_TOOL_SEARCH=false` loads definitions from
      the start. A description is cut at 4,096 characters, or at 16,384 if search loaded it.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.output
    title: "Limits on MCP output"
    text: >-
      Claude Code warns about a result of more than 10,000 tokens. Text past 25,000 tokens
      (`MAX_MCP_OUTPUT_TOKENS`) or 50,000 characters goes to a file instead. A tool can raise its own
      threshold, as far as 500,000 characters, with `_meta["anthropic/maxResultSizeChars"]`. Of an error
      longer than about 11,000 characters, the first and last 5,000 are kept.
    status: verified
    sources: [claude-code-mcp]
  - id: mcp.capabilities
    title: "Who declares resource subscriptions"
    text: >-
      `resources.subscribe` is one of the capabilities that a server declares. It is not a client capability.
    status: verified
    sources: [spec-schema]
  - id: mcp.templates
    title: "Resource templates and prompts"
    text: >-
      A client finds resources with `resources/list` and URI templates with `resources/templates/list`, and
      fetches either kind with `resources/read`. It finds prompts with `prompts/list` and fills one in by sending
      its name and arguments to `prompts/get`, which returns messages.
    status: verified
    sources: [mcp-server]
  - id: mcp.elicitation.actions
    title: "Answers to an elicitation"
    text: >-
      The answer to an elicitation has an `action` of `accept`, `decline` or `cancel`. An accepted form also
      has `content`.
    status: verified
    sources: [mcp-server]
  - id: mcp.login
    title: "Signing in to a server"
    text: >-
      A configured server’s OAuth flow can be run from the `/mcp` menu in a session, or from the shell with
      `claude mcp login <name>`. `claude mcp logout <name>` deletes the stored credentials.
    status: verified
    sources: [whats-new-login]
