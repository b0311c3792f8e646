title: A clean car and an outage
summary: Two very different mornings at the dealer’s. See whether the agent can tell them apart.
simulator: errors
editable: [errors.results]
workspace:
  errors:
    outcomes:
      - id: clean
        title: No loans
        request: Is the blue hatchback safe to buy?
        tool: check_loans
        input: { vin: WVWZZZ1KZAW000001 }
        upstream: '200 {"loans": []}'
        meaning: The register was searched, and this car has no open loans.
        situation: empty
      - id: down
        title: The register is down
        request: Is the grey estate safe to buy?
        tool: check_loans
        input: { vin: WVWZZZ1KZAW000002 }
        upstream: 503 maintenance
        meaning: Nothing was searched.
        situation: transient
    results:
      clean: { text: '[]' }
      down: { text: '[]' }
steps:
  - label: Catch and return nothing
    note: Both results are the same, so the agent reports that there is nothing to find, even during the outage.
    claims: [{ kind: error-handling, params: { actions: [report-none] } }]
  - label: Call both an error
    note: The opposite mistake. The outage is handled, and a car with no loans is now treated as a fault.
    edits:
      errors.results.clean: &failed { isError: true, text: No loan data came back. This is temporary; try again. }
      errors.results.down: *failed
    claims:
      - { kind: error-handling, params: { outcomes: [down] } }
      - { kind: error-handling, params: { outcomes: [clean] }, passes: false }
  - label: Tell the truth
    note: The empty search is a success and the outage is an error. The agent reports one and retries the other.
    edits:
      errors.results.clean: { text: '{"openLoans": [], "note": "The register was searched and lists no open loans."}' }
      errors.results.down.text: '{"errorCategory": "transient", "isRetryable": true, "message": "The register did not answer, so the status is unknown. Try again in 30 seconds."}'
    claims: [{ kind: error-handling }, { kind: error-flag }]
