options:
  auto: Use `auto` with an instruction, and check for the call.
  declare: Add the named tool to the request's `tools` array.
  object: Write the choice as an object with a `type` field.
  thinking: Turn off manual extended thinking for this request.

questions:
  - id: refused-choice-1
    points: [2.3.9]
    frame: today
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      This request, shown with its tool definitions cut down to their names, gets a 400. You must stay on the same model.

      ```yaml
      model: claude-sonnet-5-6
      tools: [record_invoice, record_history]
      tool_choice: {type: any}
      ```

      Which change gets it accepted while keeping a tool call as likely as the model allows?
    key: [auto]
    why:
      auto: >-
        Sonnet 5.6 accepts neither `any` nor a named tool. Ask for the call, and have your code deal with a
        reply that lacks one.
      declare: >-
        `any` names no tool, and two are declared.
      object: It is an object already.
      thinking: >-
        The request has no manual thinking, and this model refuses forcing whatever the thinking setting.
    pivot: This model refuses forced tool use altogether.
    lesson: forcing-a-step#limits
    facts: [api.tool-choice.rejected, api.err.forced-model, exam.force]
    lab: refuses-forcing

  - id: refused-choice-2
    points: [2.3.9]
    frame: today
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      This request, shown with its tool definitions cut down to their names, gets a 400. You must stay on the same model.

      ```yaml
      model: claude-haiku-4-5
      thinking: {type: enabled, budget_tokens: 2000}
      tools: [record_invoice, record_history]
      tool_choice: {type: any}
      ```

      Which change gets it accepted while keeping a tool call as likely as the model allows?
    key: [thinking]
    why:
      auto: >-
        It would be accepted, but gives up a guarantee that this model can provide.
      declare: >-
        `any` names no tool, and two are declared.
      object: It is an object already.
      thinking: >-
        Manual thinking permits only `auto` and `none`. Without it, this model honours `any`.
    pivot: The model supports forcing, but not together with manual thinking.
    lesson: forcing-a-step#limits
    facts: [api.tool-choice.thinking, api.err.forced-thinking, myth.any-thinking]
    lab: refuses-forcing

  - id: refused-choice-3
    points: [2.3.4]
    frame: today
    difficulty: 1
    scenario: pet-insurance
    stem: |-
      This request, shown with its tool definitions cut down to their names, gets a 400. You must stay on the same model.

      ```yaml
      model: claude-haiku-4-5
      tools: [record_invoice, record_history]
      tool_choice: any
      ```

      Which change gets it accepted while keeping a tool call as likely as the model allows?
    key: [object]
    why:
      auto: >-
        This model can be forced, so there is no need to give up the guarantee.
      declare: >-
        `any` names no tool, and two are declared.
      object: >-
        The API takes `{"type": "any"}`. The bare word is only shorthand in prose.
      thinking: Thinking is not enabled here.
    pivot: The choice is a bare string.
    lesson: tool-choice#modes
    facts: [api.err.choice-string, exam.modes]
    lab: any-for-extraction

  - id: refused-choice-4
    points: [2.3.8]
    frame: today
    difficulty: 1
    scenario: pet-insurance
    stem: |-
      This request, shown with its tool definitions cut down to their names, gets a 400. You must stay on the same model.

      ```yaml
      model: claude-haiku-4-5
      tools: [record_invoice, record_history]
      tool_choice: {type: tool, name: classify_upload}
      ```

      Which change gets it accepted while keeping a tool call as likely as the model allows?
    key: [declare]
    why:
      auto: >-
        It would be accepted, but the tool that you wanted would still be missing, and no call would be
        certain.
      declare: >-
        `tool_choice` selects from this request's tools. The API remembers none from earlier requests.
      object: It is an object already.
      thinking: Thinking is not enabled here.
    pivot: The forced tool is not among those sent.
    lesson: forcing-a-step#limits
    facts: [api.err.choice-unknown, api.tool-choice.tool]
    lab: force-then-release
