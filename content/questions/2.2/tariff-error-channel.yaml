reserve: true
options:
  log: As a log notification to the client, saying so in its data
  protocol: As a JSON-RPC error response, saying so in its message
  result: As a tool result with `isError` set, saying so in its text
  success: As a tool result with `isError` unset, saying so in its text

questions:
  - id: tariff-error-channel-1
    points: [2.2.1]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      The tariff engine's MCP server gets a well-formed call to `publish_tariff`, but the new rate exceeds
      the city's legal maximum and is not published. How should the server report this so that the agent can
      react?
    key: [result]
    why:
      log: >-
        Logs are for the client and its operators. The model would not learn that the call had failed.
      protocol: >-
        That channel is for faults in the exchange itself, such as an unknown tool or a malformed request.
      result: >-
        The tool ran and failed, which is what `isError` signals. The text reaches the model, which can
        explain or propose a lower rate.
      success: >-
        Nothing was published. An unflagged result invites the agent to report the job as done.
    pivot: The tool did not do what it was asked to do.
    lesson: error-categories#flag
    facts: [mcp.errors, myth.business]

  - id: tariff-error-channel-2
    points: [2.2.8, 2.2.1]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      The tariff engine's MCP server gets a well-formed call to `find_breaches`, checks a city's rates
      against the legal maximum, and finds that three of them exceed it. How should the server report this
      so that the agent can react?
    key: [success]
    why:
      log: >-
        Logs are for the client and its operators. The model would not see the findings.
      protocol: >-
        That channel is for faults in the exchange itself, such as an unknown tool or a malformed request.
      result: >-
        The flag describes the call, and not what the call found. Setting it suggests that the check did not
        run.
      success: >-
        The check ran and produced its answer. Unwelcome findings are still a successful result.
    pivot: The tool did its job, although the news is bad.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
