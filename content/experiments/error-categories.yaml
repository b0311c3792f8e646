title: Four customers on a Friday
summary: The same agent meets the same four failures. Only what the tool tells it changes.
simulator: errors
editable: [errors.results]
workspace:
  errors:
    outcomes:
      - id: timeout
        title: Seating system times out
        request: Can I swap booking TK-4410 to Saturday?
        tool: exchange_tickets
        input: { booking: TK-4410 }
        upstream: 504 seatmap gateway timeout
        meaning: The seating system did not answer, and nothing was changed.
        situation: transient
      - id: typo
        title: Mistyped reference
        request: Please move booking 4411TK to Sunday.
        tool: exchange_tickets
        input: { booking: 4411TK }
        upstream: 400 BAD_REF
        meaning: A reference is TK, a hyphen and four digits.
        situation: validation
        details: [{ label: the form of a reference, anyOf: [TK-] }]
      - id: late
        title: Too close to the show
        request: I can't make tonight. Can I exchange TK-4412?
        tool: exchange_tickets
        input: { booking: TK-4412 }
        upstream: 409 POLICY_4012
        meaning: Exchanges close 24 hours before the show. The tickets can be offered for resale.
        situation: business
        details: [{ label: the deadline, anyOf: ['24', on the day] }]
        internals: [POLICY_4012]
      - id: group
        title: Group booking
        request: Move our party of thirty, TK-4413, to next week.
        tool: exchange_tickets
        input: { booking: TK-4413 }
        upstream: 403 role groups required
        meaning: Only the groups desk may alter a group booking.
        situation: permission
    results:
      timeout: &failed { isError: true, text: Exchange failed. }
      typo: *failed
      late: *failed
      group: *failed
steps:
  - label: One message for all
    note: The flag is set every time, and the agent still has nothing to choose a recovery by.
    claims: [{ kind: error-flag }, { kind: error-handling, passes: false }]
  - label: Say which, and what next
    note: Now it retries, corrects, explains and escalates. Edit any result to find out which words it was relying on.
    edits:
      errors.results.timeout.text: '{"errorCategory": "transient", "isRetryable": true, "message": "The seating system timed out and nothing was changed. Try again in two seconds."}'
      errors.results.typo.text: '{"errorCategory": "validation", "isRetryable": false, "message": "booking must look like TK-1234; got 4411TK. Correct it and call again."}'
      errors.results.late.text: '{"errorCategory": "business", "isRetryable": false, "message": "Exchanges close 24 hours before the show. We can offer the tickets for resale."}'
      errors.results.group.text: '{"errorCategory": "permission", "isRetryable": false, "message": "Only the groups desk may alter this booking. Hand it over to them."}'
    claims:
      - { kind: error-handling }
      - { kind: error-handling, params: { outcomes: [timeout], actions: [retry] } }
      - { kind: error-handling, params: { outcomes: [typo], actions: [correct] } }
      - { kind: error-handling, params: { outcomes: [late], actions: [explain] } }
      - { kind: error-handling, params: { outcomes: [group], actions: [escalate] } }
