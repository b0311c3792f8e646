# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: 'terse: enums and two examples'
  edits:
    tools:
    - name: create_work_order
      description: Raises a maintenance work order for a room fault. Returns its number.
      input_schema:
        type: object
        properties:
          trade:
            type: string
            description: Trade needed.
            enum:
            - plumbing
            - electrical
            - carpentry
          priority:
            type: string
            description: How soon.
            enum:
            - urgent
            - routine
          room:
            type: integer
            description: Room number.
          asset_tag:
            type: string
            description: Equipment tag, e.g. AC-0412. Omit if none.
        required:
        - trade
        - priority
        - room
      input_examples:
      - trade: electrical
        priority: urgent
        room: 301
        asset_tag: AC-0412
      - trade: plumbing
        priority: routine
        room: 102
- name: 'thorough, docs style: tag pattern and three examples'
  edits:
    tools:
    - name: create_work_order
      description: Creates a work order and sends it to the hotel's maintenance team. Use this tool whenever a member of staff
        reports that something in a room is broken or requests a repair. Each call covers one fault in one room. It returns
        the number of the new order, and does not report on existing ones.
      input_schema:
        type: object
        properties:
          trade:
            type: string
            description: The kind of work required. Choose plumbing for water and drains, electrical for power, lighting and
              air conditioning, and carpentry for doors and furniture.
            enum:
            - plumbing
            - electrical
            - carpentry
          priority:
            type: string
            description: How quickly the team should attend. Choose urgent when there is danger, ongoing damage or a request
              for immediate help; otherwise choose routine.
            enum:
            - urgent
            - routine
          room:
            type: integer
            description: The number of the room with the fault, as a whole number, e.g. 412.
            minimum: 1
          asset_tag:
            type: string
            description: 'The code on the equipment''s label: two capital letters, a hyphen and four digits, e.g. AC-0412.
              Omit this field unless staff supplied a code; never put a description of the item here.'
            pattern: ^[A-Z]{2}-\d{4}$
        required:
        - trade
        - priority
        - room
      input_examples:
      - trade: electrical
        priority: routine
        room: 623
        asset_tag: TV-0078
      - trade: plumbing
        priority: urgent
        room: 340
      - trade: carpentry
        priority: routine
        room: 15
- name: 'chatty: plain hints on each field'
  edits:
    tools:
    - name: create_work_order
      description: Something broken in a room? This tells the maintenance crew about it and gives you a job number to pass
        on.
      input_schema:
        type: object
        properties:
          trade:
            type: string
            description: Who should go up? If they ask for a plumber that's plumbing, a sparky is electrical and a joiner
              is carpentry.
            enum:
            - plumbing
            - electrical
            - carpentry
          priority:
            type: string
            description: If they say ASAP or right now, that's urgent. If it can wait, it's routine.
            enum:
            - urgent
            - routine
          room:
            type: integer
            description: Which room it's in, just the digits.
          asset_tag:
            type: string
            description: The little code on the sticker, if there is one. No sticker? Just leave this out, and don't write
              what the thing is.
        required:
        - trade
        - priority
        - room
      input_examples:
      - trade: carpentry
        priority: urgent
        room: 9
      - trade: electrical
        priority: routine
        room: 777
        asset_tag: FR-2031
- name: 'structured: labelled fields, closed schema'
  edits:
    tools:
    - name: create_work_order
      description: |-
        Purpose: log a repair job for maintenance.
        Use when: staff report a fault in a room.
        Not for: housekeeping or room service.
        Returns: work order number.
      input_schema:
        type: object
        properties:
          trade:
            type: string
            description: |-
              Values:
              - plumbing: taps, toilets, pipes
              - electrical: sockets, lights, appliances
              - carpentry: woodwork, doors
            enum:
            - plumbing
            - electrical
            - carpentry
          priority:
            type: string
            description: |-
              Values:
              - urgent: cannot wait
              - routine: next normal round
            enum:
            - urgent
            - routine
          room:
            type: integer
            description: 'Format: integer room number. Example: 405.'
          asset_tag:
            type: string
            description: 'Optional. Format: XX-0000. Include: only for tagged equipment.'
        required:
        - trade
        - priority
        - room
        additionalProperties: false
      input_examples:
      - trade: plumbing
        priority: urgent
        room: 405
        asset_tag: WH-0019
      - trade: electrical
        priority: urgent
        room: 220
      - trade: carpentry
        priority: routine
        room: 611
      - trade: electrical
        priority: routine
        room: 130
        asset_tag: AC-0977
