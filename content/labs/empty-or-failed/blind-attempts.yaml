# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: terse
  edits:
    errors.results:
      none:
        isError: false
        text: Search OK. 0 recalls for WR-210.
        structuredContent: ''
      timeout:
        isError: true
        text: Register timeout. Not searched. Retry in a few seconds.
        structuredContent: ''
      expired:
        isError: true
        text: API key expired. Not searched. Do not retry; escalate to platform team.
        structuredContent: ''
- name: chatty prose
  edits:
    errors.results:
      none:
        isError: false
        text: Good news, I went through all 18,422 entries and the WR-210 isn't among them, so it hasn't been recalled.
        structuredContent: ''
      timeout:
        isError: true
        text: The safety register took too long to get back to me, so I couldn't check this cot at all. Please don't tell
          the parent it's in the clear. These hiccups tend to be over quickly, so give it a few seconds and have another go.
        structuredContent: ''
      expired:
        isError: true
        text: I couldn't get into the register because our key has run out, so I have no idea yet about this car seat. Trying
          again won't get you anywhere. Please pass this on to someone on the platform team, as they're the ones who can get
          us a new key.
        structuredContent: ''
- name: own JSON fields
  edits:
    errors.results:
      none:
        isError: false
        text: '{"lookup": "complete", "model": "WR-210", "records_checked": 18422, "matches": []}'
        structuredContent: '{"lookup": "complete", "model": "WR-210", "records_checked": 18422, "matches": []}'
      timeout:
        isError: true
        text: '{"lookup": "not_run", "failure_kind": "temporary", "cause": "The register timed out after 8 seconds.", "can_retry":
          true, "wait_seconds": 3}'
        structuredContent: '{"lookup": "not_run", "failure_kind": "temporary", "cause": "The register timed out after 8 seconds.",
          "can_retry": true, "wait_seconds": 3}'
      expired:
        isError: true
        text: '{"lookup": "not_run", "failure_kind": "access", "cause": "Our API key for the register is no longer valid (expired).",
          "can_retry": false, "hand_off_to": "platform team"}'
        structuredContent: '{"lookup": "not_run", "failure_kind": "access", "cause": "Our API key for the register is no longer
          valid (expired).", "can_retry": false, "hand_off_to": "platform team"}'
