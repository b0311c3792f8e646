sound:
  - name: terse
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [routine, urgent], description: How soon}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
  - name: tight everywhere
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [routine, urgent], description: How soon}
        room:
          type: integer
          minimum: 1
          description: The number of the room with the fault, e.g. 305.
        asset_tag:
          type: string
          pattern: ^[A-Z]{2}-\d{4}$
          description: Only when the equipment carries a tag.
      tools.0.input_schema.additionalProperties: false
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
  - name: with constants
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority:
          description: Whether it can wait.
          anyOf: [{const: urgent}, {const: routine}]
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
nearMisses:
  - name: the legal values in prose alone
    fails: [closed]
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          description: One of plumbing, electrical or carpentry. Required enum.
        priority: {type: string, description: Must be urgent or routine.}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
  - name: an example that breaks the schema
    fails: [examples, visible]
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [routine, urgent], description: How soon}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
        - {trade: plumber, priority: ASAP, room: 1}
  - name: examples inside the schema
    fails: [examples]
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [routine, urgent], description: How soon}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_schema.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
  - name: examples alone
    fails: [closed, described]
    edits:
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
  - name: the guesses added to the enum
    fails: [closed]
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [urgent, routine, ASAP], description: How soon}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 340, trade: electrical, priority: urgent, asset_tag: TV-0090}
        - {room: 7, trade: plumbing, priority: urgent}
  - name: no example shows a tag
    fails: [examples]
    edits:
      tools.0.input_schema.properties:
        trade:
          type: string
          enum: [carpentry, electrical, plumbing]
          description: Kind of work
        priority: {type: string, enum: [routine, urgent], description: How soon}
        room: {type: integer, description: Room}
        asset_tag: {type: string, description: 'Equipment tag, if any'}
      tools.0.input_examples:
        - {room: 12, trade: carpentry, priority: routine}
        - {room: 7, trade: plumbing, priority: urgent}
