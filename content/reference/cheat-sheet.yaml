title: Cheat sheet
summary: Domain 2 as the exam guide frames it, on a page or two. The last panel lists where the product has moved.
group: Before the exam
order: 3
facts: [exam.first-fix, exam.split, exam.error-fields, exam.categories, exam.count, exam.force, exam.scopes, exam.discovery, exam.edit, exam.search]
blocks:
  - cards:
      2.1 Tool interfaces: |
        The **description** is the model's main evidence. A good one gives the purpose, input formats, sample requests,
        output, edge cases, and what to use instead for nearby jobs.

        | You see | Do this |
        |---|---|
        | Thin descriptions, mixed-up calls | Expand them, before examples, routers or merging |
        | Two tools that read alike | Rename and rewrite so that each claims its own ground |
        | One tool with many unlike jobs | Split it, with a contract for each |
        | Good descriptions, and one word steers the call | Audit the system prompt |
      2.2 Structured errors: |
        Set `isError`. Give an `errorCategory`, an `isRetryable` flag and a message that a reader can act on.

        | Kind | The agent should |
        |---|---|
        | Transient | Wait, then try again |
        | Validation | Correct the input; the same call would fail again |
        | Business | Stop, and explain the rule to the customer |
        | Permission | Escalate, or get access |

        "Found nothing" is a success. "Could not look" is an error. A subagent retries transient faults itself, and passes
        up the rest with its partial results and what it tried.
      2.3 Distribution: |
        - Fewer tools, better choices. The guide's example is 4 or 5 in place of 18.
        - An agent misuses tools that are foreign to its role. Take them away.
        - For a frequent, simple need, give one narrow cross-role tool. Hard cases still go through the coordinator.
        - Replace a broad tool with one that validates its input.
      2.3 tool_choice: |
        | Setting | Guarantees |
        |---|---|
        | `auto` | Nothing: a call or text |
        | `any` | Some call; the model picks which |
        | A named tool | That call |

        It holds for one request. To fix an order, force the first step and do the rest in later turns. If a skipped
        step would cost money, gate the later tool in code (task 1.4).
      2.4 MCP: |
        - For the team: `.mcp.json`, committed. For you, or on trial: `~/.claude.json`.
        - Commit `${GITHUB_TOKEN}`, and keep the token in each person's environment.
        - The tools of every configured server are discovered on connection, and are available together.
        - Publish a catalogue as a **resource**, to save exploratory calls.
        - If the agent prefers Grep to your MCP tool, describe what yours can do and what it returns.
        - Reuse a community server for a standard product. Build for what only your team needs.
      2.5 Built-in tools: |
        | To | Use |
        |---|---|
        | Find text inside files | Grep |
        | Find files by name or path | Glob |
        | Load or replace a whole file | Read, Write |
        | Change one unique passage | Edit |
        | Change text that is not unique | Read, then Write |

        In unfamiliar code, find a way in with Grep and let the imports choose what to Read next. If a function is
        wrapped or re-exported, collect all its names first, then Grep for every one.
      "Not the exam: the product today": |
        - `errorCategory` and `isRetryable` are conventions. Only `isError` is in MCP.
        - `tool_choice` also has `none`, and several current models refuse forcing.
        - There are three MCP scopes, and the default is local.
        - Claude Code loads MCP tool definitions on demand.
        - For a non-unique Edit, lengthen the anchor or use `replace_all`.
        - Grep and Glob are often absent by default, and searches run through Bash.
