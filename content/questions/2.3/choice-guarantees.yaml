options:
  choose: The model decides which of the tools, if it calls one.
  faithful: Any values in a call will come from the upload.
  invoice: No tool but `record_invoice` will be called.
  some: The response will contain a call to a tool.
  text: The model can ask about the upload instead of filing it.

questions:
  - id: choice-guarantees
    points: [2.3.9, 2.3.4]
    frame: exam
    difficulty: 2
    stem: |-
      An intake request offers `record_invoice`, `record_history` and `record_prescription`, in that order. Its system prompt says "File uploads with record_invoice. If one is unreadable, ask for a better copy." The upload is a blurred photograph, and the request sets:

      ```json
      {"tool_choice": {"type": "any"}}
      ```

      It is accepted and runs to completion. Which statements hold for this request? Select two.
    key: [choose, some]
    why:
      choose: >-
        `any` requires a call and leaves the choice of tool to the model.
      faithful: >-
        Requiring a call does nothing for its contents. If the photograph hides a value, the model may
        invent one.
      invoice: >-
        The prompt makes that likely. Only naming the tool in `tool_choice` makes it certain.
      some: >-
        That is the guarantee: a reply in prose alone is ruled out.
      text: >-
        The prompt invites a question, but the setting rules out a reply without a call.
    pivot: >-
      `tool_choice` is `any`, whatever the prompt asks for.
    today: Several current models refuse `any` with a 400.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, myth.forced-result, exam.force]
    lab: any-for-extraction

  - id: choice-guarantees-2
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 2
    stem: |-
      An intake request offers `record_invoice`, `record_history` and `record_prescription`, in that order. Its system prompt says "Pick the tool that fits. If an upload is unreadable, ask for a better copy." The upload is a blurred prescription, and the request sets:

      ```json
      {"tool_choice":
        {"type": "tool", "name": "record_invoice"}}
      ```

      It is accepted and runs to completion. Which statements hold for this request? Select two.
    key: [invoice, some]
    why:
      choose: The prompt offers a choice that the setting has already made.
      faithful: A prescription has no invoice total, so the model may well invent one.
      invoice: A named tool is called whether or not it suits the input.
      some: Naming a tool guarantees a call as well as deciding which.
      text: >-
        The prompt invites a question, but the setting rules out a reply without a call.
    pivot: >-
      `tool_choice` names one tool, whatever the upload is.
    today: Several current models refuse a named tool with a 400.
    lesson: forcing-a-step#layers
    facts: [api.tool-choice.tool, myth.forced-result, exam.force]
    lab: any-for-extraction

  - id: choice-guarantees-3
    points: [2.3.4]
    frame: exam
    difficulty: 1
    stem: |-
      An intake request offers `record_invoice`, `record_history` and `record_prescription`, in that order. Its system prompt says "You must always file the upload, using record_invoice and nothing else." The upload is a blurred photograph, and the request sets:

      ```json
      {"tool_choice": {"type": "auto"}}
      ```

      It is accepted and runs to completion. Which statements hold for this request? Select two.
    key: [choose, text]
    why:
      choose: >-
        All three tools remain on offer. The instruction influences the choice without fixing it.
      faithful: No setting of `tool_choice` vouches for a call's contents.
      invoice: >-
        The instruction makes that very likely, but the application cannot rely on it.
      some: >-
        "Must always" in a prompt is not a guarantee. That takes `any` or a named tool.
      text: >-
        Under `auto` a reply in prose stays possible, and an unreadable upload invites one.
    pivot: >-
      `tool_choice` is `auto`, whatever the prompt demands.
    today: >-
      `auto` works as described. There is also a fourth setting, `none`, and several current models refuse
      `any` and named tools with a 400.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto, exam.modes, exam.force]
    lab: any-for-extraction
