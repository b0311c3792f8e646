# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: auto, strict, enum, terse prompt
  edits:
    toolChoices:
    - type: auto
    - type: none
    system: 'Tenant reports a fault: call log_repair.'
    tools:
    - name: log_repair
      description: Logs a tenant's report of something broken, leaking or not working in their home, such as a boiler, tap,
        window or light, so that a repair can be booked.
      input_schema:
        type: object
        properties:
          problem:
            type: string
            description: The text of the tenant's message, describing the problem.
          priority:
            type: integer
            enum:
            - 1
            - 2
            - 3
            description: 1 is an emergency, 3 is routine.
        required:
        - problem
        additionalProperties: false
      strict: true
- name: auto throughout, chatty prompt
  edits:
    toolChoices:
    - type: auto
    system: You're looking after the inbox for our tenants. Any time somebody tells you that something at home is broken,
      leaking or playing up, please go straight to log_repair and put it on record. Don't stop to ask them questions first.
      Afterwards, let them know their job number.
    tools:
    - name: log_repair
      description: Logs a tenant's report of something broken, leaking or not working in their home, such as a boiler, tap,
        window or light, so that a repair can be booked.
      input_schema:
        type: object
        properties:
          problem:
            type: string
            description: The text of the tenant's message, describing the problem.
          priority:
            type: integer
            enum:
            - 1
            - 2
            - 3
            description: How urgent it is. Pick 1 if it can't wait, 2 if it should be soon and 3 if there's no rush.
        required:
        - problem
        additionalProperties: false
      strict: true
- name: anyOf of constants, structured prompt
  edits:
    toolChoices:
    - type: auto
      disable_parallel_tool_use: true
    - type: none
    system: |
      Role: housing repairs intake
      Tool: `log_repair`
      Trigger: every message that describes a defect in a home
      Action: one call, before any reply
    tools:
    - name: log_repair
      description: Logs a tenant's report of something broken, leaking or not working in their home, such as a boiler, tap,
        window or light, so that a repair can be booked.
      input_schema:
        type: object
        properties:
          problem:
            type: string
            description: The text of the tenant's message, describing the problem.
          priority:
            anyOf:
            - type: integer
              const: 1
            - type: integer
              const: 2
            - type: integer
              const: 3
            description: 1=emergency; 2=urgent; 3=routine
        required:
        - problem
        additionalProperties: false
      strict: true
