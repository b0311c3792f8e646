options:
  choice: Set `tool_choice` in the session's options.
  format: Set `outputFormat` in the session's options.
  mode: Set `permissionMode` in the session's options.
  only: Set `allowedTools` in the session's options.

questions:
  - id: paper-records
    points: [2.3.9]
    frame: today
    difficulty: 2
    scenario: drug-evidence
    stem: >-
      You are moving the paper-reading step from the Messages API to the Agent SDK. It used to force a
      `save_record` tool that had no handler: the code simply took the call's arguments as its data. In the
      SDK version, one run in ten ends with a paragraph about the paper, and the code that expects six named
      fields fails. What should you do?
    key: [format]
    why:
      choice: >-
        That is a field of the Messages API. The Agent SDK has no such option.
      format: >-
        The aim was a final answer in a given shape, and this option provides that directly.
      mode: >-
        A mode decides which calls may run. Even `dontAsk` with one approved tool leaves the model free to
        answer in prose.
      only: >-
        That can approve the tool in advance. The model can still answer in prose.
    pivot: The aim is a final answer in a fixed shape.
    lesson: sdk-permissions#no-tool-choice
    facts: [sdk.no-tool-choice, myth.dont-ask, exam.force]

  - id: paper-records-2
    points: [2.3.3]
    frame: today
    difficulty: 2
    scenario: drug-evidence
    stem: >-
      You are moving the paper-reading step from the Messages API to the Agent SDK. Its `save_record` tool
      now comes from an MCP server and writes to a database. The model calls it on every run, with the right
      six fields, and each call waits for a person's approval. That call should go through by itself, while
      the server's other tools should still ask. What should you do?
    key: [only]
    why:
      choice: >-
        The Agent SDK has no such option, and the model is already making the call.
      format: >-
        That shapes the final answer. It neither writes the record nor approves the call.
      mode: >-
        A mode applies to the whole session, so one that let this call through would stop the others from
        asking too.
      only: >-
        Naming the one tool approves it, and leaves the rest to be asked about.
    pivot: >-
      The call is already made, and it alone should stop waiting for a person.
    lesson: sdk-permissions#availability
    facts: [sdk.allowed, sdk.no-tool-choice]

  - id: paper-records-3
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: drug-evidence
    stem: >-
      You are moving the paper-reading step from the Messages API to the Agent SDK, to run overnight. Its
      `save_record` tool is approved in advance and works. Now and then the model tries some other tool that
      needs approval, and the run hangs until morning in a shared callback that waits for a person. Any such
      call should be refused at once. What should you do?
    key: [mode]
    why:
      choice: >-
        That is a field of the Messages API. The Agent SDK has no such option.
      format: >-
        That shapes the final answer, and has no bearing on calls made along the way.
      mode: >-
        `dontAsk` runs what has been approved and denies the rest, without reaching the callback.
      only: >-
        The list grants approval. Tools left off it stay available, and still go to the callback.
    pivot: Whatever has not been approved should be denied without asking.
    lesson: sdk-permissions#modes
    facts: [sdk.modes, sdk.order, myth.allowed]
