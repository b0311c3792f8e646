title: Five operators and a dropped connection
summary: >-
  The subagent gives up at the first reset. Let it retry, then make the fault permanent and choose what it reports.
simulator: errors
workspace:
  errors:
    recovery:
      task: Collect the outage reports that five network operators filed last year.
      sources:
        - { name: Northgate, finding: Three reports. }
        - { name: Solway, finding: One report. }
        - { name: Eastmark, finding: Two reports. }
        - { name: Fenland, finding: Four reports. }
        - name: Tamar
          finding: Two reports.
          fault: transient
          failures: 1
          message: Connection reset
      policy: { maxAttempts: 1, report: [findings] }
