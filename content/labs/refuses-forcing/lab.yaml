version: 1
id: refuses-forcing
title: The upgrade that refuses forcing
summary: A model upgrade turns every forced call into a 400. Rebuild as much of the guarantee as you can.
task: "2.3"
points: ["2.3.4"]
frame: today
minutes: 10
lesson: forcing-a-step#limits
simulator: request
brief: |
  A housing association logs tenants' repair reports by forcing a call to `log_repair`. This morning the service
  moved to `claude-sonnet-5-6`, and every request has failed with a 400 since. The model cannot be changed back.

  Get the reports logged again:

  - The API must accept the request.
  - Say in the system prompt, by the tool's name, when the model is to call it.
  - Have the API hold the arguments to the schema. The database still requires `problem`, and still takes only the
    whole numbers 1, 2 and 3 for the optional `priority`, so the schema must go on refusing anything else.

  You can edit `tool_choice`, the system prompt and the tool's definition.
starter:
  model: claude-sonnet-5-6
  system: You read messages from the tenants of a housing association.
  toolChoices: [{ type: tool, name: log_repair }, { type: none }]
  tools:
    - name: log_repair
      description: >-
        Logs a tenant's report of something broken, leaking or not working in their home, such as a boiler, tap,
        window or light, so that a repair can be booked.
      input_schema:
        type: object
        properties:
          problem: { type: string, description: "The text of the tenant's message, describing the problem." }
          priority: { type: integer, minimum: 1, maximum: 3, description: "1 is an emergency, 3 is routine." }
        required: [problem]
  prompts:
    - text: My boiler is broken and needs a repair.
      expected: [log_repair]
    - text: I want to report a leaking tap that needs a repair.
      expected: [log_repair]
    - text: Please log a repair for the broken window in my home.
      expected: [log_repair]
  results:
    log_repair: { content: '{"job": "R-30871"}' }
editable: [toolChoices, system, tools]
diagnosis:
  causes:
    - id: model-refuses
      text: This model does not accept a `tool_choice` of `tool` or `any`.
      correct: true
      why: The request is refused before the model reads it, whatever else it holds.
    - id: thinking
      text: Thinking must be turned off before a tool can be forced.
      why: That is the rule for manual thinking. This model refuses forcing under every thinking setting.
    - id: named-only
      text: Naming a tool is no longer supported, but `any` still is.
      why: The error names both. Try it.
    - id: bounds
      text: The schema's `minimum` and `maximum` are invalid.
      why: They are valid on an ordinary tool. They become a problem only once the tool is strict.
  culprits:
    - id: choice
      text: '`{"type": "tool", "name": "log_repair"}`'
      correct: true
      why: The error message begins with `tool_choice`.
    - id: none
      text: '`{"type": "none"}` on turn 2'
      why: "`auto` and `none` are accepted by every model."
    - id: priority
      text: '`"minimum": 1, "maximum": 3`'
      why: You will have to change this, but it is not the cause of this morning's errors.
checks:
  - id: accepted
    title: The API accepts every turn
    weight: 2
    kind: request-accepted
    principle: This model takes only `auto` and `none`. A strict schema must be closed and have no numeric bounds.
    lesson: forcing-a-step#limits
  - id: instructed
    title: The system prompt names the tool
    kind: system-names-tool
    params: { tool: log_repair }
    principle: Without forcing, an explicit instruction is what makes the call likely.
    lesson: forcing-a-step#limits
  - id: logged
    title: Each report is logged in the first reply
    kind: loop-calls
    params: { firstTurnOnly: true }
    principle: Under `auto` the call is the model's decision, so test that it is made.
    lesson: tool-choice#modes
  - id: strict
    title: The API enforces the schema
    kind: tool-flag
    params: { tools: [log_repair], flag: strict, on: true }
    principle: "`strict` constrains the arguments of a call. It does not force one."
    lesson: large-catalogues#strict
  - id: same-contract
    title: The schema still protects the database
    kind: tools-kept
    params:
      inputs:
        - { tool: log_repair, input: { problem: Leak, priority: 1 }, valid: true }
        - { tool: log_repair, input: { problem: Leak, priority: 3 }, valid: true }
        - { tool: log_repair, input: { problem: Leak, priority: 0 }, valid: false }
        - { tool: log_repair, input: { problem: Leak, priority: 4 }, valid: false }
        - { tool: log_repair, input: { priority: 2 }, valid: false }
    principle: Where strict mode refuses a keyword, express the same limit another way. Do not drop it.
    lesson: large-catalogues#strict
hints:
  - Forcing made the call happen. With it gone, what is left to steer the model, and what can hold the arguments?
  - Use `auto`, add an instruction that names the tool, and turn on `strict`. Then read each new 400 in turn.
  - 'A strict schema needs `"additionalProperties": false`. Replace `minimum` and `maximum` with `"enum": [1, 2, 3]`.'
solution:
  toolChoices: [{ type: auto }, { type: none }]
  system: You read messages from the tenants of a housing association. Call log_repair for every message that reports a fault.
  tools:
    - name: log_repair
      description: >-
        Logs a tenant's report of something broken, leaking or not working in their home, such as a boiler, tap,
        window or light, so that a repair can be booked.
      input_schema:
        type: object
        properties:
          problem: { type: string, description: "The text of the tenant's message, describing the problem." }
          priority: { type: integer, enum: [1, 2, 3], description: "1 is an emergency, 3 is routine." }
        required: [problem]
        additionalProperties: false
      strict: true
explanation:
  question: What does your request guarantee now, and what must the calling code handle that it did not before?
  rubric:
    - Says that the instruction makes a call likely but not certain.
    - Says that `strict` constrains the arguments and does not force a call.
    - Says that the code must detect a reply with no call, and retry or escalate.
  modelAnswer: >-
    A call that is made will fit the schema, because the tool is strict, unless the reply is refused, cut short or
    flagged as not enforced. The call itself is now only likely: `auto` allows text, and the instruction merely
    steers. The code has to check the stop reason, and ask again or pass the message to a person when there is no call.
debrief: |
  **On the exam**, forcing works: the guide treats `any` and a named tool as guarantees, and you should answer
  on that basis.

  **Today**, Opus and Sonnet 5.5 and 5.6, and Fable and Mythos 5.1 and 5.2, refuse both. The models list does not
  report this, so code that lets people choose a model has to handle the 400. If all you want is JSON in a fixed
  shape, with no tool to run, use structured output (`output_config.format`).
