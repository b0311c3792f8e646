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
      The team's standard says that a failed call must count as failed in any MCP client, let the agent choose a recovery from fields alone, and give an analyst something that she can understand. You are reviewing this result from `search_court_records`:

      ```json
      {"isError": true,
       "content": [{"type": "text", "text":
         "{\"message\": \"The court service did not
           answer within 20 seconds.\",
           \"requestId\": \"c-8841\"}"}]}
      ```

      The on-call engineer remarks that failures are hard to debug. What must be added to meet the standard? Select two.
    key: [category, retry]
    why:
      category: >-
        `errorCategory` tells the agent which family of recovery applies, without its having to interpret
        the sentence.
      marker: >-
        `isError` is already true. It is needed when a failure is stated only in the text.
      reason: >-
        The sentence already says what happened, in words that an analyst can follow.
      retry: >-
        `isRetryable` answers the agent's first question outright.
      trace: >-
        A trace belongs in the server's log. It spends context and does not help the agent to choose.
    pivot: >-
      A client and an analyst can both read this result, but the agent has only a sentence to go on.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#metadata
    facts: [exam.error-fields]
    lab: error-categories

  - id: error-review-2
    points: [2.2.1, 2.2.5]
    frame: exam
    difficulty: 3
    scenario: deal-diligence
    stem: |-
      The team's standard says that a failed call must count as failed in any MCP client, let the agent choose a recovery from fields alone, and give an analyst something that she can understand. You are reviewing this result from `search_court_records`:

      ```json
      {"content": [{"type": "text", "text":
         "{\"status\": \"error\",
           \"errorCategory\": \"transient\",
           \"isRetryable\": true,
           \"message\": \"E_UPSTREAM_7\"}"}]}
      ```

      The on-call engineer remarks that failures are hard to debug. What must be added to meet the standard? Select two.
    key: [marker, reason]
    why:
      category: >-
        `errorCategory` is already present. It would be needed if the result held only a sentence.
      marker: >-
        `"status": "error"` is only text to a client. Without `isError: true` on the result, the call counts
        as a success.
      reason: >-
        There is a `message`, but a code tells an analyst nothing about which service failed or how.
      retry: >-
        `isRetryable` is already present. It would be needed if the agent had to guess whether to try again.
      trace: >-
        Internal frames mean nothing to an analyst, and may reveal details of the server.
    pivot: >-
      The agent can act on this result, but a client and an analyst cannot.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#flag
    facts: [exam.error-fields, mcp.errors]
    lab: error-categories
