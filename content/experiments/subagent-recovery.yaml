title: Plot 88
summary: Choose what the records subagent retries and what it reports, and see what the coordinator is left with.
simulator: errors
editable: [errors.recovery.policy]
workspace:
  errors:
    recovery:
      task: Gather the public records for plot 88.
      sources:
        - { name: planning history, finding: 'Two applications, both refused.' }
        - { name: land ownership, finding: 'Freehold, one owner since 2004.' }
        - { name: flood risk, fault: transient, failures: 1, message: 503 unavailable, finding: 'Zone 1, low risk.' }
        - name: mining archive
          fault: permission
          message: 403 licence expired
          alternative: the county's public coalfield map
          finding: One shaft within 200 m.
steps:
  - label: Stop at the first error
    note: A passing 503 ends the job, and the two records already found are lost with it.
    claims:
      - { kind: subagent-recovery, params: { goals: [absorbs] }, passes: false }
      - { kind: subagent-recovery, params: { goals: [keeps] }, passes: false }
  - label: Retry, and keep quiet
    note: The flood data arrives. But the report holds only findings, so nobody learns that the mines were never checked.
    edits:
      errors.recovery.policy: { retryOn: [transient], maxAttempts: 3, onFailure: continue, report: [findings] }
    claims:
      - { kind: subagent-recovery, params: { goals: [absorbs, keeps] } }
      - { kind: subagent-recovery, params: { goals: [admits] }, passes: false }
  - label: Retry, and report
    note: The coordinator gets the findings, the gap, its cause and another route. Try retrying permission errors too, and count the wasted calls.
    edits:
      errors.recovery.policy.report: [findings, gaps, category, attempts, alternatives]
    claims: [{ kind: subagent-recovery, params: { goals: [absorbs, spares, keeps, admits, informs] } }]
