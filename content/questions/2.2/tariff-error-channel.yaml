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
    difficulty: 2
    scenario: parking-platform
    stem: |-
      You are reviewing how the tariff engine's MCP server answers the release agent. Its developer argues that nothing "went wrong" in the case below, since the engine behaved exactly as designed and threw no exception:

      ```text
      call  publish_tariff(city: "Leith", rate: 9.50)
      schema  valid
      engine  compared with legal maximum 8.00
          1 breach; live tariff still 7.50
      ```

      The agent's next step is to tell the city what has changed. How should the server report the outcome?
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
    stem: |-
      You are reviewing how the tariff engine's MCP server answers the release agent. Its developer argues that the case below is serious, since the company could be fined, and must not pass unnoticed:

      ```text
      call  audit_tariffs(city: "Leith")
      schema  valid
      engine  compared 40 rates with legal maximum
          3 breaches; live tariffs unchanged
      ```

      The agent's next step is to open an issue for each breach. How should the server report the outcome?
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
