version: 1
id: any-for-extraction
title: The extractor that chats
summary: A document pipeline crashes whenever the model replies in prose. Guarantee a call without fixing which one.
task: "2.3"
points: ["2.3.4", "2.3.9"]
core: true
minutes: 6
noTyping: true
lesson: tool-choice#any
simulator: request
brief: |
  A builders' merchant sends each scanned supplier document to Claude with three extraction tools, one for each
  kind of document. The pipeline takes the `tool_use` block from the **first reply** and writes its arguments to
  the ledger. Nobody reads the conversation.

  Last night 61 of 1,900 documents crashed the worker with `no tool_use block in response`. In each case the model
  had replied with a polite question. The system prompt already forbids that.

  Change the first request so that its reply **always** holds a call, and so that each document still reaches the
  tool for its own kind. The kind is not known in advance. You can edit the first turn's `tool_choice` and the
  system prompt.
starter:
  system: You process scanned supplier documents. Do not reply in prose.
  toolChoices: [{ type: auto }, { type: none }]
  tools:
    - name: extract_invoice
      description: Extracts the fields of a supplier's invoice, a bill that asks for payment of an amount due.
      input_schema:
        type: object
        properties:
          invoice_number: { type: string, description: "The invoice number, such as INV-1001." }
        required: [invoice_number]
    - name: extract_delivery_note
      description: Extracts the fields of a delivery note, which lists goods delivered to the yard and who signed for them.
      input_schema:
        type: object
        properties:
          note_number: { type: string, description: "The delivery note number, such as DN-1001." }
        required: [note_number]
    - name: extract_quotation
      description: Extracts the fields of a quotation, in which a supplier offers a price that is valid until a date.
      input_schema:
        type: object
        properties:
          quote_number: { type: string, description: "The quotation number, such as QT-1001." }
        required: [quote_number]
  prompts:
    - text: An invoice for timber, with the top corner torn off. The amount is due for payment on receipt.
      expected: [extract_invoice]
    - text: Invoice INV-20418 for sand, with the amount due for payment on receipt.
      expected: [extract_invoice]
    - text: Delivery note DN-7731 for bricks delivered to the yard, signed for at the gate.
      expected: [extract_delivery_note]
    - text: Quotation QT-509 for roofing felt, at a price that is valid until further notice.
      expected: [extract_quotation]
  results:
    extract_invoice: { content: '{"saved": true}' }
    extract_delivery_note: { content: '{"saved": true}' }
    extract_quotation: { content: '{"saved": true}' }
editable: [toolChoices.0, system]
diagnosis:
  causes:
    - id: text-allowed
      text: The request leaves the model free to answer in text.
      correct: true
      why: Under `auto` a text reply is a valid outcome, and a document with a missing field invites a question.
    - id: overlap
      text: The three descriptions overlap, so the model cannot choose.
      why: Overlap sends a document to the wrong tool. These documents reached no tool at all.
    - id: not-strict
      text: The tools are not marked `strict`.
      why: "`strict` constrains the arguments of a call that is made. It does not make the model call."
    - id: weak-prompt
      text: The system prompt does not forbid prose emphatically enough.
      why: Stronger wording may lower the rate. An instruction cannot take it to zero, and the worker needs zero.
  culprits:
    - id: choice
      text: '`"tool_choice": {"type": "auto"}` on turn 1'
      correct: true
      why: This is the setting that permits a reply with no call in it.
    - id: instruction
      text: "`Do not reply in prose.`"
      why: It asks for the right thing. It has no means to enforce it.
    - id: second-turn
      text: '`"tool_choice": {"type": "none"}` on turn 2'
      why: The worker has crashed before turn 2. That turn only closes the conversation.
checks:
  - id: guaranteed
    title: The first reply must hold a call
    weight: 2
    kind: tool-choice
    params: { types: [any, tool] }
    principle: When code cannot accept prose, enforce a call in the request. Do not ask for one in the prompt.
    lesson: tool-choice#any
  - id: right-schema
    title: Each document reaches the tool for its kind
    weight: 2
    kind: loop-calls
    params:
      firstTurnOnly: true
      prompts:
        - text: Delivery note, number smudged. Goods delivered to the yard and signed for by the foreman.
          expected: [extract_delivery_note]
        - text: Quotation for scaffolding hire. The price offered is valid until the end of March.
          expected: [extract_quotation]
    principle: "`any` requires a call and leaves the choice of tool to the model. Naming a tool takes that choice away."
    lesson: tool-choice#modes
hints:
  - Run the torn invoice. Is a reply with no call against any rule of this request?
  - Two settings guarantee a call. One of them also decides which tool, and you do not know the kind of document.
  - Set the first turn's `tool_choice` to `any`.
solution:
  toolChoices.0: { type: any }
explanation:
  question: Why is `any` right here, and not a firmer instruction or a named tool?
  rubric:
    - Says that `auto` permits a text reply, whatever the prompt asks.
    - Says that `any` guarantees a call while the model still picks the tool.
    - Says that a named tool would put every kind of document through one schema.
  modelAnswer: >-
    Under `auto` the model may answer in text, and an instruction only makes that less likely. `any` makes a call
    certain and still lets the model pick the schema that fits. Naming one tool would also guarantee a call, but
    delivery notes and quotations would be read as invoices.
debrief: |
  **On the exam**, look for two facts together: prose is not acceptable, and the right tool varies with the input.
  That is `any`. If one particular tool must run, the answer is to name it.

  Run the torn invoice again and look at its arguments. The model had no invoice number and could not ask, so it
  supplied one. `tool_choice` governs selection alone. Let a field that may be absent be optional or null, and
  validate what you store.

  **Today**, `any` gets a 400 from several current models, and from every model while manual thinking is on.
