# The exam as its guide describes it, in our words. Task ids are the guide's; the third number
# of a point is ours. A domain is taught once it has tasks.
name: Claude Certified Architect – Foundations
code: CCAR-F
guide: Exam Guide v1.0, July 2026
url: https://anthropic-partners.skilljar.com/claude-certified-architect-foundations-certification
items: 60
minutes: 120
scale: { lowest: 100, highest: 1000, pass: 720 }

scenarios:
  - { id: support, title: Customer support agent, domains: [1, 2, 5] }
  - { id: team-coding, title: A team that codes with Claude Code, domains: [3, 5] }
  - { id: research, title: Multi-agent research system, domains: [1, 2, 5] }
  - { id: developer, title: Developer tooling, domains: [1, 2, 3] }
  - { id: ci, title: Claude Code in continuous integration, domains: [3, 4] }
  - { id: extraction, title: Structured extraction from documents, domains: [4, 5] }

domains:
  - id: 1
    title: Agentic Architecture & Orchestration
    weight: 27
    summary: The agent loop, coordinators and subagents, hooks, ordering of steps, breaking work down, and sessions.
  - id: 2
    title: Tool Design & MCP Integration
    weight: 18
    summary: Tool interfaces, structured errors, who gets which tool, MCP servers and the built-in tools.
    tasks:
      - id: "2.1"
        title: Tool interfaces
        summary: Name and describe tools so that the model can tell them apart.
        points:
          2.1.1: Descriptions drive selection
          2.1.2: What a full description holds
          2.1.3: Overlapping descriptions misroute calls
          2.1.4: System-prompt keywords can bind a tool
          2.1.5: Stating purpose, inputs, outputs and the alternative
          2.1.6: Renaming and rewriting to end an overlap
          2.1.7: Splitting a do-everything tool
          2.1.8: Auditing the system prompt
      - id: "2.2"
        title: Structured errors
        summary: Report a failure so that the agent knows what to do next.
        points:
          2.2.1: The isError flag
          2.2.2: Transient, validation, business and permission failures
          2.2.3: Why a generic message blocks recovery
          2.2.4: Retryable or not
          2.2.5: Category, retry flag and readable message
          2.2.6: Policy refusals that a customer can hear
          2.2.7: Recovering locally and passing up the rest
          2.2.8: Failed access against an empty result
      - id: "2.3"
        title: Distribution and tool_choice
        summary: Give each agent the tools that its job needs, and decide when a call is compulsory.
        points:
          2.3.1: Long rosters weaken selection
          2.3.2: Out-of-role tools get misused
          2.3.3: Role tools plus a few shared ones
          2.3.4: Auto, any and a named tool
          2.3.5: Trimming a subagent's roster
          2.3.6: Replacing a broad tool with a constrained one
          2.3.7: A scoped helper for the frequent case
          2.3.8: Forcing the first step
          2.3.9: Requiring some call with any
      - id: "2.4"
        title: MCP integration
        summary: Configure, share and describe MCP servers without leaking a secret.
        points:
          2.4.1: Project scope and user scope
          2.4.2: Variable expansion for secrets
          2.4.3: All servers' tools arrive together
          2.4.4: Resources as catalogues
          2.4.5: Writing a shared entry with a token
          2.4.6: Keeping a trial server personal
          2.4.7: Describing an MCP tool so that it beats a built-in
          2.4.8: Reusing a server or building one
          2.4.9: Publishing a catalogue to save calls
      - id: "2.5"
        title: Built-in tools
        summary: Search, read and change a codebase with the right tool at each step.
        points:
          2.5.1: Grep searches contents
          2.5.2: Glob matches paths
          2.5.3: Read, Write and Edit
          2.5.4: When an Edit match is not unique
          2.5.5: Finding callers and error strings
          2.5.6: Listing files by naming pattern
          2.5.7: Falling back to Read and Write
          2.5.8: Exploring a codebase step by step
          2.5.9: Following a function through wrappers
  - id: 3
    title: Claude Code Configuration & Workflows
    weight: 20
    summary: CLAUDE.md, commands and skills, path rules, plan mode, iteration, and Claude Code in CI.
  - id: 4
    title: Prompt Engineering & Structured Output
    weight: 20
    summary: Explicit criteria, few-shot examples, schemas, validation and retries, batches, and multi-pass review.
  - id: 5
    title: Context Management & Reliability
    weight: 15
    summary: Long conversations, escalation, errors between agents, large codebases, human review, and provenance.
