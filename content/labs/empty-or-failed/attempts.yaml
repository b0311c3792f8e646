nearMisses:
  - name: every empty list made an error
    fails: [flag, empty, timeout, expired]
    edits:
      errors.results:
        none: &flagged { isError: true, text: No results. }
        timeout: *flagged
        expired: *flagged
  - name: a friendlier disguise
    fails: [flag, timeout, expired]
    edits:
      errors.results.timeout: { isError: false, text: No recalls were found for this model. }
      errors.results.expired: { isError: false, text: '{"recalls": [], "count": 0}' }
  - name: the flag with no cause
    fails: [timeout, expired]
    edits:
      errors.results.timeout: { isError: true, text: The search failed. }
      errors.results.expired: { isError: true, text: The search failed. }
  - name: the cause with no flag
    fails: [flag]
    edits:
      errors.results.timeout: { isError: false, text: The register timed out. Try again. }
      errors.results.expired: { isError: false, text: 'Access denied: the API key has expired.' }
  - name: the expired key called temporary
    fails: [expired]
    edits:
      errors.results.timeout: &passing { isError: true, text: The register is temporarily unavailable. Please retry. }
      errors.results.expired: *passing
