sound:
  - name: any, limited to one call
    edits:
      toolChoices.0: { type: any, disable_parallel_tool_use: true }
  - name: any, with the instruction removed
    edits:
      toolChoices.0: { type: any }
      system: You process scanned supplier documents.
nearMisses:
  - name: pleading in the system prompt
    fails: [guaranteed]
    edits:
      system: You process scanned supplier documents. You MUST always call a tool. NEVER ask a question.
  - name: forcing the commonest tool
    fails: [right-schema]
    edits:
      toolChoices.0: { type: tool, name: extract_invoice }
  - name: auto, limited to one call
    fails: [guaranteed, right-schema]
    edits:
      toolChoices.0: { type: auto, disable_parallel_tool_use: true }
