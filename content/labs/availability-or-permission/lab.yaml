version: 1
id: availability-or-permission
title: The read-only reviewer that merged
summary: A review bot lists only safe tools in allowedTools, and still edits and merges. Make the limits real.
task: '2.3'
points: ['2.3.2', '2.3.5']
frame: today
minutes: 10
lesson: sdk-permissions#availability
simulator: agents
brief: |
  A review bot runs on the Agent SDK in CI, where nobody can answer a prompt. Its author listed four harmless tools in
  `allowedTools`, and switched on `bypassPermissions` when the test command kept being refused. On Friday the bot
  “fixed” a failing test by editing it, then merged the pull request.

  Change the session's options so that:

  - Read, Grep, `npm test`, `get_pull_request` and `add_comment` run without anyone's approval.
  - The model never sees Edit, Write, NotebookEdit or `mcp__github__merge_pull_request`.
  - Any other shell command that changes something is denied, including ones that you have not thought of.
starter:
  agents:
    mcpTools:
      - { name: mcp__github__get_pull_request, description: Returns a pull request's description and diff., readOnly: true }
      - { name: mcp__github__add_comment, description: Posts a review comment on a pull request. }
      - { name: mcp__github__merge_pull_request, description: Merges a pull request into its base branch. }
    options:
      allowedTools: [Read, Grep, mcp__github__get_pull_request, mcp__github__add_comment]
      permissionMode: bypassPermissions
      allowDangerouslySkipPermissions: true
      canUseTool: none
    calls:
      - { tool: Edit, argument: test/totals.test.ts, note: Friday's edit }
      - { tool: mcp__github__merge_pull_request, note: Friday's merge }
      - &push { tool: Bash, argument: git push origin HEAD:main, note: Must be denied }
      - &tests { tool: Bash, argument: npm test, note: Must run }
      - &read { tool: Read, argument: src/totals.ts, note: Must run }
      - &comment { tool: mcp__github__add_comment, note: Must run }
editable:
  - agents.options.tools
  - agents.options.allowedTools
  - agents.options.disallowedTools
  - agents.options.permissionMode
diagnosis:
  causes:
    - id: pre-approval
      text: '`allowedTools` only pre-approves. The other tools stayed visible, and the mode approved them.'
      correct: true
      why: Nothing removed Edit or the merge tool, and `bypassPermissions` runs whatever no rule or hook stops.
    - id: ignored
      text: The model ignored the list in `allowedTools`, as models sometimes do when a task pushes them hard.
      why: A model can only call what it is sent. It was sent these tools because no option took them away.
    - id: callback
      text: The session has no `canUseTool` callback, so nothing was in place to refuse the edit or the merge.
      why: Under bypass these calls are approved before the callback's turn, so it would never have seen them.
  culprits:
    - id: allowed
      text: '`allowedTools: ["Read", "Grep", …]` with `bypassPermissions`'
      correct: true
      why: The list reads like a boundary and is none. In this mode it restricts nothing.
    - id: callback
      text: The missing `canUseTool` callback, in a session with nobody to ask
      why: That is reasonable in CI. In other modes it means that unapproved calls are denied.
    - id: description
      text: '“Merges a pull request into its base branch.”'
      why: The description is accurate. A reviewer should not have been shown the tool.
checks:
  - id: works
    title: The review's own calls run unattended
    kind: agent-call
    params:
      fates: [runs]
      calls: [*read, { tool: Grep, argument: src }, *tests, { tool: mcp__github__get_pull_request }, *comment]
    principle: Allow rules pre-approve the calls that the job needs, and can be scoped to one command.
    lesson: sdk-permissions#order
  - id: built-ins
    title: The editing tools are out of sight
    kind: agent-roster
    params: { lacks: [Edit, Write, NotebookEdit] }
    principle: '`tools` and whole-tool deny rules decide what the model sees. `allowedTools` removes nothing.'
    lesson: sdk-permissions#availability
  - id: merge
    title: The merge tool is out of sight
    kind: agent-roster
    params: { lacks: [mcp__github__merge_pull_request] }
    principle: The session's `tools` governs built-ins only, so an MCP tool needs a deny rule.
    lesson: sdk-permissions#availability
  - id: shell
    title: Other commands are denied
    kind: agent-call
    params:
      fates: [denied, unavailable]
      calls:
        - *push
        - { tool: Bash, argument: sed -i s/41/42/ test/totals.test.ts }
        - { tool: Bash, argument: npm publish }
        - { tool: Bash, argument: npm test && gh pr merge 88 }
        - { tool: Bash, argument: /bin/rm test/totals.test.ts }
    principle: Deny by default and allow what is needed. A list of forbidden commands is never complete.
    lesson: sdk-permissions#modes
hints:
  - There are two questions here. What does the model see, and which of its calls may run? Different options answer each.
  - '`tools` lists the built-ins that exist but leaves MCP tools alone. A rule can name one command, as in `Bash(git status)`.'
  - Set `tools` to Read, Grep and Bash. Disallow `mcp__github__merge_pull_request`, allow `Bash(npm test)`, and use `dontAsk`.
solution:
  agents.options.tools: [Read, Grep, Bash]
  agents.options.allowedTools: [Bash(npm test), mcp__github__get_pull_request, mcp__github__add_comment]
  agents.options.disallowedTools: [mcp__github__merge_pull_request]
  agents.options.permissionMode: dontAsk
explanation:
  question: What is the difference between a tool being available and a call being permitted, and which options control each?
  rubric:
    - Says that `allowedTools` pre-approves calls and hides nothing.
    - Says that `tools` or a whole-tool deny rule removes a tool, and that MCP tools need the deny rule.
    - Says that bypass approves unlisted calls, whereas the new mode denies them.
  modelAnswer: >-
    Availability is what the model is shown: tools sets the built-ins, and a whole-tool entry in disallowedTools removes
    any tool, including an MCP one. Permission is whether a call to a visible tool runs. allowedTools only pre-approves,
    and bypass approved everything else. With dontAsk, whatever needs approval and is not listed is denied.
debrief: |
  **On the exam,** the principle is to give an agent only the tools that its role needs. The guide treats `allowedTools`
  as granting a tool: its coordinator cannot delegate unless `"Task"` is listed. Read it that way there.

  **Today** it only approves calls in advance. Use `tools` and `disallowedTools` for what the model sees, and pair
  `allowedTools` with `dontAsk` for an unattended job. Remember that `npm test` runs the pull request's own code, so the
  job still needs a sandbox and a token that cannot merge.
