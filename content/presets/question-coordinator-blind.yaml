title: A report that leaves out the cause
summary: >-
  Four files are sealed, and the report does not say what kind of failure that is. Add parts to it, and see what
  the coordinator can do.
simulator: errors
workspace:
  errors:
    recovery:
      task: Read the fifty files on the harbour contract.
      sources:
        - { name: files 1 to 46, finding: Three payments went to the same consultant. }
        - name: files 47 to 50
          finding: Letters about the tender.
          fault: permission
          message: 403, sealed by legal
          alternative: a request to the legal department
      policy:
        retryOn: [transient]
        maxAttempts: 3
        onFailure: continue
        report: [findings, gaps, attempts]
