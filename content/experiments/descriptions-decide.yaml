title: Which tool knows about boilers?
summary: Send five tenants’ questions to the two thin definitions, then to the rewritten ones.
editable: [tools, prompts]
workspace:
  system: You help the tenants of a lettings agency.
  tools:
    - name: get_property
      description: Gets information about a property.
      input_schema: &address
        type: object
        properties:
          address: { type: string, description: A street address or a property reference. }
        required: [address]
    - { name: get_details, description: Gets details for a property., input_schema: *address }
  prompts:
    - { text: Has anyone been booked to fix the boiler in the property at 14 Alder Road?, expected: [get_details] }
    - { text: When is the plumber coming about the leak at 3 Kiln Street?, expected: [get_details] }
    - { text: How much rent do I pay at 14 Alder Road?, expected: [get_property] }
    - { text: Can you give me the details of my deposit for 3 Kiln Street?, expected: [get_property] }
    - { text: How much notice must I give to leave 3 Kiln Street?, expected: [get_property] }
steps:
  - label: As it was
    note: Nothing tells the two tools apart, so stray words such as “details” and “property” decide. Open a question to see why it went where it did.
    claims:
      - { kind: loop-calls, params: { firstTurnOnly: true }, passes: false, shows: ['Alder Road?" called get_property'] }
  - label: Rewrite and rename
    note: All five now reach the right tool. Delete a sentence from a description and see which question was relying on it, or add a question of your own.
    edits:
      tools.0.name: get_tenancy_terms
      tools.0.description: >-
        Returns the tenancy agreement for one property: rent, deposit, start and end dates and notice period. Use it
        when a tenant asks what they pay, what they get back or when they can leave. The result never includes
        repairs; use list_repair_jobs for those.
      tools.1.name: list_repair_jobs
      tools.1.description: >-
        Lists the repair jobs at one property, such as boilers, leaks, locks and appliances. Use it when a tenant asks
        whether a fault is being fixed or when an engineer is coming. Returns each job's status, contractor and
        appointment. Do not use it for rent, deposits or tenancy dates; use get_tenancy_terms for those.
      prompts.0.expected: [list_repair_jobs]
      prompts.1.expected: [list_repair_jobs]
      prompts.2.expected: [get_tenancy_terms]
      prompts.3.expected: [get_tenancy_terms]
      prompts.4.expected: [get_tenancy_terms]
    claims: [{ kind: loop-calls, params: { firstTurnOnly: true } }]
