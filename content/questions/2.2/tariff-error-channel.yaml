reserve: true
options:
  log: As a log notification, giving the reason while the result stays empty
  protocol: As a JSON-RPC error response, giving the reason in its message
  result: As a tool result with `isError` set, giving the reason in its text
  success: As a normal tool result, giving the reason in a `warning` field

questions:
  - id: tariff-error-channel
    points: [2.2.1]
    frame: exam
    difficulty: 1
    recall: true
    scenario: parking-platform
    stem: >-
      The tariff engine's MCP server gets a well-formed call to `publish_tariff`, but the new rate exceeds
      the city's legal maximum and is not published. How should the server report this so that the agent can
      react?
    key: [result]
    why:
      log: >-
        Logs are for the client and its operators. The model would see only an empty success.
      protocol: >-
        That channel is for faults in the exchange itself, such as an unknown tool or a malformed request.
      result: >-
        The tool ran and failed, which is what `isError` signals. The text reaches the model, which can
        explain or propose a lower rate.
      success: >-
        Nothing was published. A success with a warning invites the agent to report the job as done.
    lesson: error-categories#flag
    facts: [mcp.errors, myth.business]
