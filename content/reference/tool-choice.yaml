title: Which tool_choice?
summary: Use the weakest setting that gives the guarantee you need.
group: Decision charts
order: 11
facts: [exam.modes, exam.force, api.tool-choice.thinking, api.tool-choice.no-preamble, api.strict]
blocks:
  - heading: On the exam
    chart:
      steps:
        - ask: Must one particular tool run on this turn?
          answer: Force that tool
          detail: 'Send `{"type": "tool", "name": "…"}` for this request, and go back to `auto` for the steps after it.'
          lesson: forcing-a-step#force-then-release
        - ask: Would a reply in prose break the code that reads it?
          answer: "`any`"
          detail: Some tool must be called and the model picks which, as when a document's type decides the extraction schema.
          lesson: tool-choice#any
      otherwise:
        answer: "`auto`"
        detail: The model may call a tool, ask a question or finish. An agent loop needs this in order to end.
        lesson: tool-choice#modes
  - heading: In the product today
    text: |
      - `none` forbids calls while the definitions stay visible.
      - Several current models answer `any` or a named tool with a 400, and so does any request with manual thinking. Use `auto` with an instruction and a `strict` tool, and check that the call came.
      - A forced call has no text before it.
      - Forcing settles which tool is called. It is `strict` that holds the arguments to the schema.
      - The Agent SDK has no `tool_choice` option.
