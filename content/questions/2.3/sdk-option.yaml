options:
  allowed: Name the tool in the `allowedTools` option.
  disallowed: Name the tool in the `disallowedTools` option.
  hook: Match the tool with a `PreToolUse` hook.
  tools: Leave the tool out of the `tools` option.

questions:
  - id: sdk-option-1
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: >-
      The assistant runs on the Agent SDK. The database server offers `mcp__db__drop_table` among its tools.
      The model should not even see that one, and should keep the rest. What do you do?
    key: [disallowed]
    why:
      allowed: >-
        The name suggests a roster, but listing a tool there approves it in advance and hides nothing.
      disallowed: Denying a whole tool by name removes it from what the model is shown.
      hook: A hook can refuse each call, but the tool stays on show.
      tools: >-
        The top-level `tools` option governs built-ins only. MCP tools are unaffected.
    pivot: An MCP tool has to be hidden.
    lesson: sdk-permissions#availability
    facts: [sdk.disallowed, sdk.tools, myth.allowed]
    lab: availability-or-permission
    preset: question-sdk-option

  - id: sdk-option-2
    points: [2.3.3]
    frame: today
    difficulty: 1
    scenario: lab-systems
    stem: >-
      The assistant runs on the Agent SDK in `default` mode. The model sees `mcp__docs__search` and uses it
      well, but each call waits for approval. It is harmless, and you want it to run unprompted without
      writing any code to decide. What do you do?
    key: [allowed]
    why:
      allowed: >-
        This is what `allowedTools` is for. It grants permission, and does not define the roster.
      disallowed: >-
        The tool would disappear. That is for one that the model should not see.
      hook: >-
        A hook could approve it, but that is code to do what one list entry does.
      tools: That option selects built-ins, and approves nothing.
    pivot: >-
      The tool is visible and harmless, and only the waiting is unwanted.
    lesson: sdk-permissions#availability
    facts: [sdk.allowed]
    lab: availability-or-permission
    preset: question-sdk-option

  - id: sdk-option-3
    points: [2.3.6]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: >-
      The assistant runs on the Agent SDK. It needs `mcp__db__query`, but every call's arguments must be
      checked against the user's current site assignments, whatever permission mode or allow rules a team
      sets. What do you do?
    key: [hook]
    why:
      allowed: >-
        That approves calls without examining them. It suits a tool that is harmless whatever it is given.
      disallowed: >-
        The assistant would lose a tool that it needs. Denying by name suits one that it should never use.
      hook: >-
        Hooks run first on every call, and their denial is final, even under `bypassPermissions`.
      tools: That option has no effect on MCP tools, and cannot look at arguments.
    pivot: Each call has to be judged on its arguments.
    lesson: sdk-permissions#hooks
    facts: [sdk.hooks, sdk.can-use-tool, sdk.order]
    lab: availability-or-permission
    preset: question-sdk-option

  - id: sdk-option-4
    points: [2.3.5]
    frame: today
    difficulty: 3
    scenario: lab-systems
    stem: >-
      The assistant runs on the Agent SDK. It should not see WebFetch, nor any built-in that a later release
      may add, beyond the three that auditors have approved. You want one setting that achieves both. What
      do you do?
    key: [tools]
    why:
      allowed: That approves WebFetch in advance, and hides nothing.
      disallowed: >-
        This hides WebFetch, but a list of exclusions cannot name tools that do not exist yet.
      hook: A hook refuses calls and leaves the tools visible.
      tools: >-
        `tools` lists the built-ins that exist for this agent. Name the three, and everything else is
        absent, now and later.
    pivot: The built-in roster has to be a closed list.
    lesson: sdk-permissions#availability
    facts: [sdk.tools, myth.only-disallowed]
    lab: availability-or-permission
    preset: question-sdk-option
