# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: three attempts, full report
  edits:
    errors.recovery.policy:
      retryOn:
      - transient
      maxAttempts: 3
      onFailure: continue
      report:
      - findings
      - gaps
      - category
      - attempts
      - alternatives
- name: four attempts, full report
  edits:
    errors.recovery.policy:
      retryOn:
      - transient
      maxAttempts: 4
      onFailure: continue
      report:
      - alternatives
      - attempts
      - category
      - gaps
      - findings
