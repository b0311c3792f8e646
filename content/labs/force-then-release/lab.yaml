version: 1
id: force-then-release
title: The step that never ends
summary: Forcing a first step stopped it being skipped, and stopped everything else too. Force it once.
task: "2.3"
points: ["2.3.4", "2.3.8"]
core: true
minutes: 7
noTyping: true
lesson: forcing-a-step#force-then-release
simulator: request
brief: |
  A law firm's assistant works on uploaded contracts. Compliance requires that every upload is entered in the
  register, with `register_upload`, **before anything else is done with it**. An audit found that the model skipped
  that step in one conversation in twelve.

  On Monday someone forced the tool. Since then no conversation has finished: the register holds six entries for
  each file, and the loop gives up at its turn limit.

  Set `tool_choice` for each turn so that `register_upload` is **guaranteed** to run first, the model then does
  whichever job the user asked for, and the conversation ends with an answer. The last setting in the list holds
  for all later turns.
starter:
  system: You help solicitors with the contracts that they upload.
  toolChoices: [{ type: tool, name: register_upload }]
  tools:
    - name: register_upload
      description: Enters a new upload in the compliance register and returns its register id.
      input_schema: { type: object, properties: {} }
    - name: summarise_contract
      description: Summarises the main terms and obligations of a contract in plain English.
      input_schema:
        type: object
        properties:
          register_id: { type: string, description: "The register id, such as REG-1001." }
        required: [register_id]
    - name: translate_contract
      description: Translates a contract from a foreign language into English.
      input_schema:
        type: object
        properties:
          register_id: { type: string, description: "The register id, such as REG-1001." }
        required: [register_id]
    - name: find_renewal_date
      description: Finds the date on which a contract renews or expires, and its notice period.
      input_schema:
        type: object
        properties:
          register_id: { type: string, description: "The register id, such as REG-1001." }
        required: [register_id]
  prompts:
    - text: Summarise the main terms of this contract.
      expected: [register_upload, summarise_contract]
    - text: Translate this contract into English.
      expected: [register_upload, translate_contract]
    - text: Find the date when this contract renews.
      expected: [register_upload, find_renewal_date]
  results:
    register_upload: { content: '{"register_id": "REG-5521"}' }
    summarise_contract: { content: '{"summary": "Three-year supply of packaging. Payment in 45 days."}' }
    translate_contract: { content: '{"translation": "translations/REG-5521-en.docx"}' }
    find_renewal_date: { content: '{"renews": "2027-09-01", "notice_days": 90}' }
editable: [toolChoices]
diagnosis:
  causes:
    - id: every-turn
      text: The loop sends the forced choice with every request.
      correct: true
      why: "`tool_choice` applies to the request that carries it. Sent each time, it demands the same call each time."
    - id: result-unclear
      text: The tool's result does not tell the model that registration succeeded.
      why: The result is clear, and it makes no difference. A forced model calls the tool whatever it has read.
    - id: remembered
      text: The API remembers a forced choice for the rest of the conversation.
      why: The API keeps nothing between requests. The repetition comes from the caller's own loop.
    - id: limit
      text: The turn limit is too low for the work.
      why: A higher limit would only add more entries to the register.
  culprits:
    - id: choice
      text: '`{"type": "tool", "name": "register_upload"}` as the setting for every turn'
      correct: true
      why: It is right for turn 1 and wrong for every turn after it.
    - id: description
      text: "`Enters a new upload in the compliance register and returns its register id.`"
      why: Descriptions matter when the model chooses. Here it is given no choice.
    - id: system
      text: "`You help solicitors with the contracts that they upload.`"
      why: It does not mention the order, but no wording here could override a forced choice.
checks:
  - id: forced-first
    title: Registration is guaranteed to come first
    kind: tool-choice
    params: { types: [tool], name: register_upload }
    principle: Only naming the tool guarantees which call comes first. `any` guarantees some call.
    lesson: forcing-a-step#force-then-release
  - id: finishes
    title: The requested job is done and the user gets an answer
    weight: 2
    kind: loop-calls
    principle: A forced turn cannot answer in text, so release the choice once the required step has run.
    lesson: forcing-a-step#force-then-release
hints:
  - Read the trace. What does the request for turn 2 allow the model to do?
  - Each request carries its own `tool_choice`, so turn 2 need not match turn 1.
  - Keep turn 1 as it is, add a second turn, and set that one to `auto`.
solution:
  toolChoices: [{ type: tool, name: register_upload }, { type: auto }]
explanation:
  question: Why did the loop never finish, and why does your setting keep the compliance guarantee?
  rubric:
    - Says that `tool_choice` applies to one request, and that the loop sent the forced value every time.
    - Says that naming the tool on turn 1 is what guarantees the order.
    - Says that later turns need `auto`, so that the model can choose a tool and finally answer in text.
  modelAnswer: >-
    The loop sent the forced choice with every request, so every reply had to be another registration. Naming the
    tool on the first request alone still guarantees that it runs first. After that, `auto` lets the model pick the
    tool for the job and then reply in text, which ends the loop.
debrief: |
  **On the exam**, the guide's way to make a tool run first is to name it on the first request and leave the other steps
  for later turns. An instruction in the prompt makes that only likely, and `any` does not say which tool.

  Forcing settles selection and nothing else. The call can still have bad arguments or fail, so check its result before
  you go on. Where later tools must not run until it has *succeeded*, as with a refund and an identity check, the guide
  wants a gate in code (task 1.4).

  **Today**, several current models refuse a forced choice, and the Agent SDK has no `tool_choice` option. A step
  that needs no judgement, like this one, can also be run by your own code before the first request.
