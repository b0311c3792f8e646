nearMisses:
  - name: retrying everything, many times
    fails: [spares]
    edits:
      errors.recovery.policy: { retryOn: [transient, permission], maxAttempts: 8, onFailure: continue, report: [findings, gaps, category, attempts] }
  - name: skipping failures in silence
    fails: [admits, informs]
    edits:
      errors.recovery.policy: { retryOn: [transient], maxAttempts: 3, onFailure: continue, report: [findings] }
  - name: sending every fault up
    fails: [absorbs]
    edits:
      errors.recovery.policy: { retryOn: [], maxAttempts: 1, onFailure: continue, report: [findings, gaps, category, attempts] }
  - name: stopping at the first lasting failure
    fails: [keeps]
    edits:
      errors.recovery.policy: { retryOn: [transient], maxAttempts: 3, onFailure: stop, report: [findings, gaps, category, attempts] }
  - name: naming the gaps and nothing about them
    fails: [informs]
    edits:
      errors.recovery.policy: { retryOn: [transient], maxAttempts: 3, onFailure: continue, report: [findings, gaps] }
