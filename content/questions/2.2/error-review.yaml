options:
  category: A label for the kind of failure
  marker: The protocol's marker for a failed call
  reason: A readable account of what went wrong
  retry: A flag for whether to try again
  trace: The stack trace from the handler

questions:
  - id: error-review-1
    points: [2.2.5]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The team wants every tool failure to let an agent choose a recovery without parsing prose, and to explain itself to an analyst. `search_court_records` now returns:

      ```text
      isError: true
      "The court service did not answer within 20 s."
      ```

      What should be added? Select two.
    key: [category, retry]
    why:
      category: >-
        `errorCategory` tells the agent which family of recovery applies, without its having to interpret
        the sentence.
      marker: >-
        `isError` is already true.
      reason: >-
        The sentence already says what happened, in words that an analyst can follow.
      retry: >-
        `isRetryable` answers the agent's first question outright.
      trace: >-
        A trace belongs in the server's log. It spends context and does not help the agent to choose.
    pivot: >-
      The result has the marker and a readable reason, but no structured fields.
    lesson: error-categories#metadata
    facts: [exam.error-fields]
    lab: error-categories

  - id: error-review-2
    points: [2.2.1, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: deal-diligence
    stem: |-
      The team wants every tool failure to be recognised as one by any MCP client, to let an agent choose a recovery, and to explain itself to an analyst. `search_court_records` now returns this text and nothing else:

      ```json
      {"errorCategory": "transient", "isRetryable": true}
      ```

      What should be added? Select two.
    key: [marker, reason]
    why:
      category: >-
        `errorCategory` is already present.
      marker: >-
        The two fields are only text to a client. Without `isError: true` the call counts as a success.
      reason: >-
        Neither field says which service failed or how, so the agent has nothing to tell an analyst.
      retry: >-
        `isRetryable` is already present.
      trace: >-
        Internal frames mean nothing to an analyst, and may reveal details of the server.
    pivot: >-
      The result has the structured fields, but neither the marker nor a reason.
    lesson: error-categories#flag
    facts: [exam.error-fields, mcp.errors]
    lab: error-categories
