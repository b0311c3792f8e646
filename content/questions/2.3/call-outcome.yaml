options:
  absent: It cannot be made, as Write is not offered to the model.
  callback: It is passed to `canUseTool` for a decision.
  denied: It is denied, and `canUseTool` is not consulted.
  runs: It runs, and `canUseTool` is not consulted.

questions:
  - id: call-outcome-1
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: |-
      An Agent SDK session has a `canUseTool` callback, no hooks and no settings files.

      ```ts
      permissionMode: 'default',
      allowedTools: ['Read'],
      ```

      The task needs a Write call for a file in the working directory. What happens to that call?
    key: [callback]
    why:
      absent: >-
        `allowedTools` is not the roster. Hiding a tool takes `tools` or `disallowedTools`.
      callback: >-
        Write is still available, and with no rule either way the decision falls to the callback.
      denied: >-
        Being left out of `allowedTools` is not a denial. It becomes one under `dontAsk`.
      runs: >-
        Nothing has approved it. A read in the working directory would run unasked, but a write needs a
        rule, a mode or the callback.
    pivot: The mode is `default`, and no rule covers Write.
    lesson: sdk-permissions#order
    facts: [sdk.allowed, sdk.order, myth.allowed]
    lab: availability-or-permission
    preset: question-call-outcome

  - id: call-outcome-2
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: |-
      An Agent SDK session has a `canUseTool` callback, no hooks and no settings files.

      ```ts
      permissionMode: 'dontAsk',
      allowedTools: ['Read'],
      ```

      The task needs a Write call for a file in the working directory. What happens to that call?
    key: [denied]
    why:
      absent: >-
        The mode governs approval, and Write is still on offer. Hiding it takes `tools` or
        `disallowedTools`.
      callback: >-
        This mode never reaches the callback. Under `default`, the call would go there.
      denied: Whatever would have needed a decision is refused instead.
      runs: >-
        The name means that nobody is asked. It does not mean that everything is allowed.
    pivot: The mode is `dontAsk`.
    lesson: sdk-permissions#modes
    facts: [sdk.modes, sdk.order]
    lab: availability-or-permission
    preset: question-call-outcome

  - id: call-outcome-3
    points: [2.3.5]
    frame: today
    difficulty: 3
    scenario: lab-systems
    stem: |-
      An Agent SDK session has a `canUseTool` callback, no hooks and no settings files.

      ```ts
      permissionMode: 'acceptEdits',
      allowedTools: ['Read'],
      ```

      The task needs a Write call for a file in the working directory. What happens to that call?
    key: [runs]
    why:
      absent: >-
        `allowedTools` is not the roster, and nothing here hides Write.
      callback: >-
        The mode has settled it earlier. A check that must see every call belongs in a hook.
      denied: >-
        `allowedTools` adds approvals and takes none away.
      runs: >-
        The mode approves file changes in the working directory, and approved calls never reach the
        callback.
    pivot: The mode is `acceptEdits`.
    lesson: sdk-permissions#modes
    facts: [sdk.modes, sdk.order, myth.callback]
    lab: availability-or-permission
    preset: question-call-outcome

  - id: call-outcome-4
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: |-
      An Agent SDK session has a `canUseTool` callback, no hooks and no settings files.

      ```ts
      permissionMode: 'acceptEdits',
      tools: ['Read'],
      ```

      The task needs a Write call for a file in the working directory. What happens to that call?
    key: [absent]
    why:
      absent: >-
        `tools` decides which built-ins exist, and here that is Read alone.
      callback: Permission is considered only for a tool that is available.
      denied: There is no call to deny, because the model has no such tool.
      runs: The mode approves edits by tools that exist. It does not add any.
    pivot: The list is `tools`, and not `allowedTools`.
    lesson: sdk-permissions#availability
    facts: [sdk.tools, sdk.allowed]
    lab: availability-or-permission
    preset: question-call-outcome
