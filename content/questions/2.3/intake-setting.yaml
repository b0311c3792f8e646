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
      The intake service offers two tools, `record_invoice` and `record_history`, and its prompt says to file every upload. No person sees its replies. A month of uploads from the vets' portal, which does not label them:

      | Upload | Count | Right tool | Other | Prose |
      | --- | --- | --- | --- | --- |
      | invoice | 8,100 | 7,790 | 4 | 306 |
      | history | 1,900 | 1,815 | 2 | 83 |
      | neither | 0 | - | - | - |

      The code that follows throws an exception when a response has no call. Which `tool_choice` should these requests use?
    key: [any]
    why:
      any: >-
        It guarantees a call and leaves the model to pick the schema that fits.
      auto: >-
        This leaves prose as a possibility, which is the present fault. It is right when some uploads should
        get a reply and no record.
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
      The intake service offers two tools, `record_invoice` and `record_history`, and passes any text in a reply to the sender. A month of uploads from the customers' form, which does not label them:

      | Upload | Count | Right tool | Other | Prose |
      | --- | --- | --- | --- | --- |
      | invoice | 6,500 | 6,494 | 4 | 2 |
      | history | 1,800 | 1,797 | 2 | 1 |
      | neither | 1,700 | - | 3 | 1,697 |

      The third row is mostly questions and photographs of pets. A manager is concerned that 17% of responses file nothing. Which `tool_choice` should these requests use?
    key: [auto]
    why:
      any: >-
        A photo would have to be filed as an invoice or a history, with invented values. It suits inputs
        that always fit some tool.
      auto: >-
        Nearly all the prose is in answer to uploads that should not be filed, and only this setting allows
        it.
      history: >-
        Every upload would become a clinical history, including the bills. Name a tool when you already know
        the type.
      invoice: >-
        Every upload would become an invoice, including the questions. It is the commonest type, but naming
        it is safe only when it is the only one.
    pivot: Some inputs should produce a written reply and no call.
    today: >-
      `auto` works as described. There is also a fourth setting, `none`, and several current models refuse
      `any` and named tools with a 400.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto, exam.modes, exam.force]
    lab: any-for-extraction
    preset: question-intake-setting

  - id: intake-setting-3
    points: [2.3.4, 2.3.8]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The intake service offers two tools, `record_invoice` and `record_history`, and its prompt says to file every upload. No person sees its replies. A month of uploads from a feed that vets' billing software writes to:

      | Upload | Count | Right tool | Other | Prose |
      | --- | --- | --- | --- | --- |
      | invoice | 10,000 | 9,310 | 420 | 270 |
      | history | 0 | - | - | - |
      | neither | 0 | - | - | - |

      Most of the failures carry long treatment notes beneath the charges. Which `tool_choice` should these requests use?
    key: [invoice]
    why:
      any: >-
        It ends the prose replies, but a bill with long notes could still go to the other tool.
      auto: >-
        It permits both of the faults that you are seeing. It is right when some uploads should not be
        filed.
      history: >-
        This guarantees the misfiling that you are trying to stop. The treatment notes make these bills
        resemble histories, but none is one.
      invoice: >-
        The application already knows the right tool, so there is no choice to leave to the model.
    pivot: The document type is known before the request is made.
    today: >-
      Several current models refuse a named tool with a 400. On those, offer only the one tool, instruct the
      model to call it and check the reply.
    lesson: tool-choice#modes
    facts: [api.tool-choice.tool, exam.force]
    lab: any-for-extraction
