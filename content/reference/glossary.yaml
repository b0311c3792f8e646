title: Glossary
summary: The terms that the course uses, each linked to the lesson that explains it.
group: Look it up
order: 20
blocks:
  - terms:
      Agent loop:
        means: Calling the model, running the tools that it asks for, sending back their results, and repeating until it stops asking.
        lesson: tool-use-loop#loop
      "`allowedTools`":
        means: In the Agent SDK, the tools that run without asking. It does not decide which tools exist.
        lesson: sdk-permissions#availability
      Anchor:
        means: "The `old_string` of an Edit: the exact text that locates the change."
        lesson: editing-files#edit
      Annotations:
        means: An MCP server's hints about a tool, such as `readOnlyHint`. Trust them only as far as you trust the server.
        lesson: trusting-servers#vetting
      "`any`":
        means: The `tool_choice` that requires some call and leaves the choice of tool to the model.
        lesson: tool-choice#any
      "`auto`":
        means: The `tool_choice` that lets the model call a tool or answer in text. It is the default when there are tools.
        lesson: tool-choice#modes
      Boundary:
        means: The part of a description that says what the tool does not handle, and which tool does.
        lesson: descriptions-decide#boundaries
      Built-in tool:
        means: A tool that comes with Claude Code and the Agent SDK, such as Read, Edit or Bash.
        lesson: grep-and-glob#roster
      Business error:
        means: A refusal by a rule, from a system that is working. Trying again cannot help.
        lesson: error-categories#business
      "`canUseTool`":
        means: The Agent SDK callback that decides a call which nothing earlier has approved or denied.
        lesson: sdk-permissions#order
      Coordinator:
        means: The agent that divides a job among subagents and combines what they return.
        lesson: roster-size#specialists
      Cross-role tool:
        means: A narrow tool lent to an agent from another role, for a need that is frequent and simple.
        lesson: scoped-tools#cross-role
      Deferred tool:
        means: A tool with `defer_loading`, whose definition stays out of the context until a tool search finds it.
        lesson: large-catalogues#tool-search
      "`disallowedTools`":
        means: Agent SDK deny rules. A bare name hides the tool; a rule with a pattern refuses matching calls.
        lesson: sdk-permissions#availability
      Elicitation:
        means: An MCP server's request for input from the user, by a form or a URL.
        lesson: mcp-in-depth#elicitation
      Family:
        means: On this site, questions that share their options, where one changed fact moves the answer.
      Forcing:
        means: Requiring a call through `tool_choice`, with `any` or a named tool.
        lesson: forcing-a-step#force-then-release
      Frame:
        means: On this site, whether a statement follows the exam guide or the product today.
      Glob:
        means: The built-in tool that finds files by a pattern on their paths.
        lesson: grep-and-glob#glob
      Grep:
        means: The built-in tool that searches inside files with a regular expression.
        lesson: grep-and-glob#grep
      Hook:
        means: Your code, run at a fixed point such as before each tool call. Unlike an instruction, it cannot be overlooked.
        lesson: sdk-permissions#hooks
      "`input_examples`":
        means: Sample arguments on a tool definition. Each must satisfy the schema.
        lesson: parameters-and-results#examples
      "`input_schema`":
        means: The JSON Schema of a tool's arguments. MCP spells it `inputSchema`.
        lesson: tool-use-loop#definitions
      "`isError`":
        means: The flag on an MCP tool result that marks a failure. The Messages API spells it `is_error`.
        lesson: error-categories#flag
      Least privilege:
        means: Giving an agent the tools and access that its job needs, and no more.
        lesson: roster-size#roles
      MCP:
        means: "The Model Context Protocol: a standard way for a server to offer tools, resources and prompts to an application."
        lesson: mcp-primitives#primitives
      Mock:
        means: This site's stand-in for the model. It reads your definitions and estimates which tool would be picked.
      "`none`":
        means: The `tool_choice` that forbids calls while the definitions remain visible.
        lesson: tool-choice#none
      Parallel calls:
        means: Several `tool_use` blocks in one reply. Your code decides whether they run at the same time.
        lesson: tool-choice#parallel
      Partial results:
        means: What a subagent had gathered before a failure, passed up with the error.
        lesson: subagent-recovery#escalate
      Permission error:
        means: A failure because the caller lacks access. It calls for escalation or fresh credentials.
        lesson: error-categories#categories
      Permission mode:
        means: The Agent SDK setting, such as `default` or `dontAsk`, that shapes how calls are approved.
        lesson: sdk-permissions#modes
      Prompt (MCP):
        means: A template of messages that a server offers and a user chooses.
        lesson: mcp-primitives#primitives
      Prompt cache:
        means: A stored prefix of a request, in the order tools, system, messages. A change loses everything from that layer on.
        lesson: large-catalogues#caching
      Prompt injection:
        means: An instruction planted in text that the model reads, such as a tool's description or result.
        lesson: trusting-servers#planted-instructions
      Resource (MCP):
        means: Data that a server publishes at a URI for the application to read.
        lesson: mcp-primitives#catalogues
      Roster:
        means: The tools that one agent can see on a turn.
        lesson: roster-size#count
      Scope:
        means: "Where an MCP server is configured, which decides who gets it: local, project or user."
        lesson: mcp-scopes#scopes
      "`stop_reason`":
        means: Why a reply ended. `tool_use` asks you to run its calls; `end_turn` means that the model has finished.
        lesson: tool-use-loop#loop
      "`strict`":
        means: A flag on a tool that holds its arguments to the schema. It does not force a call.
        lesson: large-catalogues#strict
      Subagent:
        means: An agent that starts with a fresh context, does one delegated job and returns a final message.
        lesson: roster-size#delegation
      "`tool_result`":
        means: The block that answers one `tool_use`, by its id, in the user message that follows it.
        lesson: tool-use-loop#results
      "`tool_use`":
        means: "The block in which the model asks for a call: an id, a tool's name and the arguments."
        lesson: tool-use-loop#loop
      Transient error:
        means: A failure that may clear by itself, such as a timeout or a rate limit.
        lesson: error-categories#retryable
      Validation error:
        means: A failure caused by a bad argument. A corrected call can succeed; the same call cannot.
        lesson: error-categories#categories
      Variable expansion:
        means: Replacing `${VAR}` in an MCP server's entry with a value from the environment.
        lesson: mcp-secrets#expansion
