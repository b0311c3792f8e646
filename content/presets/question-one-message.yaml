title: Three failures called "Error 1"
summary: >-
  A timeout, a bad date and a lapsed policy look the same to the agent. Give each its own result.
simulator: errors
workspace:
  errors:
    outcomes:
      - id: timeout
        title: Timeout
        request: Please claim for Biscuit's visit on 4 June.
        tool: submit_claim
        input: { policy: BP-2210, date: '2026-06-04' }
        upstream: 504 after 30 s
        meaning: The claims system was busy, and recorded nothing.
        situation: transient
      - id: date
        title: Bad date
        request: Please claim for Biscuit's visit on 4 June.
        tool: submit_claim
        input: { policy: BP-2210, date: 4 June }
        upstream: 400 date
        meaning: Dates are written as YYYY-MM-DD.
        situation: validation
      - id: lapsed
        title: Lapsed policy
        request: Please claim for Biscuit's visit on 4 June.
        tool: submit_claim
        input: { policy: BP-2210, date: '2026-06-04' }
        upstream: 409 inactive
        meaning: Cover ended on 3 May, before the visit.
        situation: business
    results:
      timeout: { isError: true, text: Error 1 }
      date: { isError: true, text: Error 1 }
      lapsed: { isError: true, text: Error 1 }
