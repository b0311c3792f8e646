options:
  description: As a sentence in an existing tool's description
  memory: As a section that each team keeps in its `CLAUDE.md`
  resource: As an MCP resource that lists the content
  tool: As an MCP tool that takes arguments

questions:
  - id: expose-as-1
    points: [2.4.4, 2.4.9]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: |-
      Before writing any query, the assistant makes a dozen calls to find out which of the database's 300 tables exist and what columns they have. The schema changes with each monthly release, and the server can generate it.

      How should the server make the schema available?
    key: [resource]
    why:
      description: >-
        Three hundred tables do not fit in a sentence, and a description is for how to use the tool.
      memory: >-
        A pasted copy would be out of date after the next release, and would be loaded whether or not it was
        needed.
      resource: >-
        A schema is a catalogue. Published as readable content, it replaces the exploratory calls and stays
        current.
      tool: >-
        The assistant is already exploring through calls with arguments. Tools suit actions and questions
        that need computing.
    pivot: It is a large body of reference content that the agent needs to see.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources, mcp.primitives]
    lab: catalogue-resource

  - id: expose-as-2
    points: [2.4.4]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      While debugging, the assistant needs to resend a chosen test order to a chosen analyser simulator and see how it responds. It has to decide for itself when to do so, and each resend changes the simulator's state.

      How should the server make this available?
    key: [tool]
    why:
      description: Words about resending would not give the assistant a way to do it.
      memory: >-
        Instructions can describe a procedure, but give the assistant no means of carrying it out.
      resource: Resources are for reading. Fetching one should not change anything.
      tool: >-
        An operation that the model chooses, parameterises and triggers is a tool.
    pivot: It is an action with effects, taken when the model decides.
    lesson: mcp-primitives#primitives
    facts: [mcp.primitives]
    lab: tool-resource-prompt

  - id: expose-as-3
    points: [2.4.7, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      The assistant's `query_results` calls often cover the wrong hours, because it assumes that the `from` and `to` arguments are in local time. They are in UTC, always have been, and will stay so.

      How should the server make this known?
    key: [description]
    why:
      description: >-
        The fact is short, stable and needed whenever this tool is called, so it belongs in the tool's
        definition.
      memory: >-
        Every team would have to know to add it. In the definition, it reaches everyone who has the tool.
      resource: >-
        The assistant would have to think of reading it first. Resources suit catalogues too large or
        changeable for a definition.
      tool: >-
        A call to learn a constant is a wasted turn, and the assistant does not know that it needs to ask.
    pivot: It is one fixed fact about how to call one tool.
    lesson: mcp-primitives#primitives
    facts: [api.tool.design]
