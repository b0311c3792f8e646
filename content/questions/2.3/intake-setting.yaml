options:
  any: >-
    `{"type": "any"}`
  auto: >-
    `{"type": "auto"}`
  history: >-
    `{"type": "tool", "name": "record_history"}`
  invoice: >-
    `{"type": "tool", "name": "record_invoice"}`

questions:
  - id: intake-setting-1
    points: [2.3.9, 2.3.4]
    frame: exam
    difficulty: 1
    scenario: pet-insurance
    stem: |-
      The intake service offers two tools, `record_invoice` and `record_history`. Each upload is one or the other, but nothing says which until it is read. The code that follows needs a tool call, and breaks on the 4% of responses that are prose.

      Which `tool_choice` should the request use?
    key: [any]
    why:
      any: >-
        It guarantees a call and leaves the model to pick the schema that fits.
      auto: This leaves prose as a possibility, which is the present fault.
      history: >-
        Invoices would be pressed into the history schema. Name a tool when you already know the type.
      invoice: >-
        Clinical histories would be pressed into the invoice schema. Name a tool when you already know the
        type.
    pivot: A call is required, and the right tool depends on the document.
    today: >-
      Several current models refuse `any` and named tools with a 400. On those, use `auto` with an
      instruction and check the reply, or ask for structured output.
    lesson: tool-choice#any
    facts: [api.tool-choice.any, exam.force]
    lab: any-for-extraction

  - id: intake-setting-2
    points: [2.3.4]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The intake service offers two tools, `record_invoice` and `record_history`. Customers upload through a general form, and one upload in six is neither: a photo of the pet, or a question. For those, the service should file nothing and pass Claude's written reply to the customer.

      Which `tool_choice` should the request use?
    key: [auto]
    why:
      any: >-
        A photo would have to be filed as an invoice or a history, with invented values. It suits inputs
        that always fit some tool.
      auto: >-
        Only this setting lets the model answer in text when neither tool applies.
      history: Every upload would become a clinical history, including the bills.
      invoice: Every upload would become an invoice, including the questions.
    pivot: Some inputs should produce a written reply and no call.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto]
    lab: any-for-extraction

  - id: intake-setting-3
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The intake service offers two tools, `record_invoice` and `record_history`. One feed comes from vets' billing software and carries only bills, each of which must be filed as such. Some include long treatment notes, and those are sometimes filed as histories or answered in prose.

      Which `tool_choice` should requests from this feed use?
    key: [invoice]
    why:
      any: >-
        It ends the prose replies, but a bill with long notes could still go to the other tool.
      auto: It permits both of the faults that you are seeing.
      history: This guarantees the misfiling that you are trying to stop.
      invoice: >-
        The application already knows the right tool, so there is no choice to leave to the model.
    pivot: The document type is known before the request is made.
    today: >-
      Several current models refuse a named tool with a 400. On those, offer only the one tool, instruct the
      model to call it and check the reply.
    lesson: tool-choice#modes
    facts: [api.tool-choice.tool, exam.force]
    lab: force-then-release
