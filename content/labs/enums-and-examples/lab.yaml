version: 1
id: enums-and-examples
title: The right tool, the wrong arguments
summary: The model calls the right tool and the back end rejects the call. Put the legal values in the schema, and show the rest.
task: '2.1'
points: ['2.1.2']
frame: today
minutes: 8
lesson: parameters-and-results#enums
brief: |
  A hotel's staff report faults through an assistant. Each report becomes a call to `create_work_order`, and the back end rejects
  four calls in ten. The model has sent `"plumber"`, `"ASAP"` and `"the air conditioner"`. The back end wants:

  | Parameter | Legal values |
  |---|---|
  | `trade` | `plumbing`, `electrical` or `carpentry` |
  | `priority` | `urgent` or `routine` |
  | `room` | A room number, as an integer |
  | `asset_tag` | Such as `AC-0412`. Optional: given only when the equipment has a tag |

  Make the schema refuse any other trade or priority, and describe each parameter. Then, in the JSON view, give the tool
  `input_examples`: a list of at least two whole inputs, one with an `asset_tag` and one without. Keep the parameters'
  names, and which of them are required.
starter:
  system: You help hotel staff to report faults.
  toolChoices: [{ type: any }]
  tools:
    - name: create_work_order
      description: >-
        Raises a work order for the maintenance team. Use it when staff report a fault or ask for a repair job in a room.
        Returns the order's number.
      input_schema:
        type: object
        properties:
          trade: { type: string }
          priority: { type: string }
          room: { type: integer }
          asset_tag: { type: string }
        required: [trade, priority, room]
  prompts:
    - text: Raise a work order for room 214. The plumbing is leaking and we need someone urgently.
      expected: [create_work_order]
      arguments: { trade: plumbing, priority: urgent, room: 214 }
    - text: Create a routine work order for an electrical fault in room 508.
      expected: [create_work_order]
      arguments: { trade: electrical, priority: routine, room: 508 }
    - text: Raise a routine carpentry work order for the wardrobe door in room 117.
      expected: [create_work_order]
      arguments: { trade: carpentry, priority: routine, room: 117 }
editable: [tools]
diagnosis:
  causes:
    - id: open-strings
      text: The model has no way to see which values are legal.
      correct: true
      why: “plumber” and “ASAP” are good guesses at a vocabulary that it was never given.
    - id: description
      text: The tool's description does not say when it should be used.
      why: It does, and the tool is called every time. What fails is the filling in.
    - id: strict
      text: The tool is not marked `strict`, so the schema is being ignored.
      why: '`strict` holds a call to the schema, and “ASAP” already satisfies this one.'
    - id: split
      text: One tool covers three trades, and should be split into three.
      why: The trades share one input and one output. A variation on one job is what an enum is for.
  culprits:
    - id: priority
      text: '`"priority": {"type": "string"}`'
      correct: true
      why: It tells the model that any text will do, when only two words will.
    - id: required
      text: '`"required": ["trade", "priority", "room"]`'
      why: The back end does need all three, and the model does send them.
    - id: room
      text: '`"room": {"type": "integer"}`'
      why: It lacks a description, but the type is right and no room number has been rejected.
checks:
  - id: closed
    title: The schema accepts the legal values and no others
    weight: 3
    kind: schema-inputs
    params:
      contracts:
        - role: create_work_order
          accepts:
            - { trade: plumbing, priority: urgent, room: 214 }
            - { trade: electrical, priority: routine, room: 508, asset_tag: AC-0412 }
            - { trade: carpentry, priority: routine, room: 117 }
          refuses:
            - { trade: plumber, priority: urgent, room: 214 }
            - { trade: plumbing, priority: ASAP, room: 214 }
            - { trade: painting, priority: routine, room: 214 }
            - { trade: plumbing, priority: high, room: 214 }
            - { priority: urgent, room: 214 }
            - { trade: plumbing, room: 214 }
    principle: A closed set belongs in an enum, where both the model and a validator can see it.
    lesson: parameters-and-results#enums
  - id: visible
    title: The requests on show produce legal calls
    weight: 2
    kind: visible-routing
    principle: Given the options, the model picks one. Without them, it uses the user's words or its own.
    lesson: parameters-and-results#enums
  - id: described
    title: Each parameter is described
    kind: lint-clean
    params: { rules: [undescribed-parameter] }
    principle: A type says what shape a value has. A description says what it means, and when to leave it out.
    lesson: parameters-and-results#names
  - id: examples
    title: Examples show a call with a tag and a call without
    weight: 2
    kind: input-examples
    params: { role: create_work_order, atLeast: 2, withAndWithout: [asset_tag] }
    principle: Examples carry the conventions that a schema cannot. Each must fit the schema, or the request is a 400.
    lesson: parameters-and-results#examples
hints:
  - Open the tool's parameters. From those alone, could you tell that “ASAP” is not allowed?
  - Give `trade` and `priority` their allowed values, and write a few words about each of the four parameters.
  - 'In the JSON view, add `"input_examples": [{"trade": "plumbing", "priority": "urgent", "room": 101}, …]` beside `input_schema`, not inside it.'
solution:
  tools.0.input_schema.properties:
    trade: { type: string, enum: [plumbing, electrical, carpentry], description: The trade that should attend. }
    priority: { type: string, enum: [urgent, routine], description: Urgent if the room cannot be used until it is repaired. }
    room: { type: integer, description: The room number. }
    asset_tag: { type: string, description: 'The tag on the equipment, such as AC-0412. Leave it out if there is none.' }
  tools.0.input_examples:
    - { trade: plumbing, priority: urgent, room: 101 }
    - { trade: electrical, priority: routine, room: 326, asset_tag: AC-0412 }
explanation:
  question: What does the enum do that a sentence could not, and what do the examples add?
  rubric:
    - Says that an enum shows the model the legal values and lets a validator refuse others.
    - Says that examples show conventions, such as the tag's format and when to leave it out.
    - Says that neither decides whether the tool is chosen, which is the description's job.
  modelAnswer: >-
    An enum puts the legal words in the schema, so the model picks among them and a validator can refuse anything else; a
    sentence can only ask. The examples show what a tag looks like and that a call without one is normal. Both help to fill
    the tool in. Choosing it was never the problem, so its description could stay.
debrief: |
  **On the exam**, keep two failures apart. The wrong *tool* calls for better tool descriptions. The right tool with bad
  *arguments* calls for input formats in the description and a tighter schema.

  **Today** the API has `input_examples` for this, at about 20–50 tokens for a simple example, and `strict: true` to
  hold a call to the schema. The mock does not learn from examples, so that check reads your definition. Run it
  live to see their effect.
