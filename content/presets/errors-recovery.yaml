title: A subagent with failing sources
summary: Choose what a subagent retries and what it reports, and see what the coordinator can do with it.
simulator: errors
order: 110
workspace:
  errors:
    recovery:
      task: Find out why the checkout slowed down on Monday.
      sources:
        - { name: deploy log, finding: A new tax service shipped at 09:40. }
        - { name: metrics, fault: transient, failures: 1, message: Query timed out, finding: Latency doubled at 09:42. }
        - { name: payment logs, fault: permission, message: '403, restricted index', alternative: the payments team's summary, finding: No change in declines. }
        - { name: traces, finding: Each basket now makes one tax call for each item. }
      policy: { retryOn: [transient, permission], maxAttempts: 5, onFailure: continue, report: [findings] }
