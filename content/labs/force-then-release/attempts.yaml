sound:
  - name: forced, then some tool, then free
    edits:
      toolChoices: [{ type: tool, name: register_upload }, { type: any }, { type: auto }]
  - name: forced, free, then closed
    edits:
      toolChoices: [{ type: tool, name: register_upload }, { type: auto }, { type: none }]
nearMisses:
  - name: going back to auto
    fails: [forced-first]
    edits:
      toolChoices: [{ type: auto }]
  - name: releasing to any, which never allows an answer
    fails: [finishes]
    edits:
      toolChoices: [{ type: tool, name: register_upload }, { type: any }]
  - name: closing before the job is done
    fails: [finishes]
    edits:
      toolChoices: [{ type: tool, name: register_upload }, { type: none }]
  - name: any for the first step
    fails: [forced-first]
    edits:
      toolChoices: [{ type: any }, { type: auto }]
