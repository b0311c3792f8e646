title: Which tool_choice?
summary: Start from what your code knows before it sends the request.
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
  - text: If a step guards money or identity, the guide wants more than forcing. Its answer, under task 1.4, is code that blocks the later tools until that step has succeeded.
  - heading: In the product today
    text: |
      - `none` forbids calls while the definitions stay visible.
      - `any` or a named tool gets a 400 from several current models, and from every model while manual thinking is on. Use `auto` with an instruction and a `strict` tool, and check that the call came.
      - A forced call has no text before it.
      - Forcing settles which tool is called. It is `strict` that holds the arguments to the schema.
      - The Agent SDK has no `tool_choice` option.
