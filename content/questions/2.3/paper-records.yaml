options:
  choice: Set `tool_choice` to the tool that saves the record.
  format: Set `outputFormat` to the schema of the record.
  mode: Set `permissionMode` so that other tools are denied.
  only: Set `allowedTools` to the tool that saves the record.

questions:
  - id: paper-records
    points: [2.3.9]
    frame: today
    difficulty: 2
    scenario: drug-evidence
    stem: >-
      You are moving the paper-reading step from the Messages API to the Agent SDK. It used to force a
      `save_record` tool, purely to get its answer as JSON in a fixed shape. What takes the place of that in
      the SDK's options?
    key: [format]
    why:
      choice: The Agent SDK has no such option.
      format: >-
        The aim was a final answer in a given shape, and this option provides that directly.
      mode: >-
        Denying other tools narrows what can run, and does not make the model call anything.
      only: >-
        That approves the tool in advance. The model can still answer in prose.
    lesson: sdk-permissions#no-tool-choice
    facts: [sdk.no-tool-choice, myth.dont-ask, exam.force]
