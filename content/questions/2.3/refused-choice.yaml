options:
  auto: Use `auto` with an instruction, and check for the call.
  declare: Change which tools are in the `tools` array.
  object: Write the same `tool_choice` in another form.
  thinking: Remove the `thinking` setting from the request.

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
      thinking: {type: adaptive}
      tools: [record_invoice, record_history]
      tool_choice: {type: tool, name: record_invoice}
      ```

      Which change gets it accepted while keeping the intended call as likely as the model allows?
    key: [auto]
    why:
      auto: >-
        Sonnet 5.6 accepts neither `any` nor a named tool. Ask for the call, and have your code deal with a
        reply that lacks one.
      declare: >-
        The named tool is declared, and offering it alone would not lift the refusal.
      object: The form is right. This model refuses what it means.
      thinking: This model refuses forcing whatever the thinking setting.
    pivot: This model refuses forced tool use altogether.
    lesson: forcing-a-step#limits
    facts: [api.tool-choice.rejected, api.err.forced-model, exam.force]
    lab: refuses-forcing
    preset: question-refused-choice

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
      tool_choice: {type: tool, name: record_invoice}
      ```

      Which change gets it accepted while keeping the intended call as likely as the model allows?
    key: [thinking]
    why:
      auto: >-
        It would be accepted, but gives up a guarantee that this model can provide.
      declare: >-
        The named tool is declared, and its neighbour does no harm. This is the repair when the named tool
        is missing from the array.
      object: >-
        An object with a `type` and a `name` is the right form. A bare string would need rewriting.
      thinking: >-
        Manual thinking permits only `auto` and `none`. Without it, this model honours a named tool.
    pivot: The model supports forcing, but not together with manual thinking.
    lesson: forcing-a-step#limits
    facts: [api.tool-choice.thinking, api.err.forced-thinking, myth.any-thinking]
    lab: refuses-forcing
    preset: question-refused-choice

  - id: refused-choice-3
    points: [2.3.4]
    frame: today
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      This request, shown with its tool definitions cut down to their names, gets a 400. You must stay on the same model.

      ```yaml
      model: claude-sonnet-5
      thinking: {type: adaptive}
      tools: [record_invoice, record_history]
      tool_choice: record_invoice
      ```

      Which change gets it accepted while keeping the intended call as likely as the model allows?
    key: [object]
    why:
      auto: >-
        This model can be forced, so there is no need to give up the guarantee.
      declare: >-
        The intended tool is declared, and its neighbour does no harm. This is the repair when the named
        tool is missing from the array.
      object: >-
        The choice is always an object, here `{"type": "tool", "name": "record_invoice"}`.
      thinking: >-
        Adaptive thinking does not block forcing. It is manual thinking that does.
    pivot: >-
      `tool_choice` is a bare string.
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
      model: claude-sonnet-5
      thinking: {type: adaptive}
      tools: [record_invoice, record_history]
      tool_choice: {type: tool, name: record_referral}
      ```

      Which change gets it accepted while keeping the intended call as likely as the model allows?
    key: [declare]
    why:
      auto: >-
        It would be accepted, but the tool that you wanted would still be missing, and no call would be
        certain.
      declare: >-
        `tool_choice` selects from this request's tools. The API remembers none from earlier requests.
      object: >-
        An object with a `type` and a `name` is the right form. A bare string would need rewriting.
      thinking: >-
        Adaptive thinking does not block forcing. It is manual thinking that does.
    pivot: The forced tool is not among those sent.
    lesson: forcing-a-step#force-then-release
    facts: [api.err.choice-unknown, api.tool-choice.tool]
    lab: force-then-release
