options:
  description: As a sentence in an existing tool's description
  memory: As a section that each team keeps in its `CLAUDE.md`
  resource: As an MCP resource that the client can read
  tool: As a new MCP tool that takes arguments

questions:
  - id: expose-as-1
    points: [2.4.4, 2.4.9]
    frame: exam
    difficulty: 1
    scenario: lab-systems
    stem: |-
      Four teams use the database server, whose 300 tables change with each monthly release. Most sessions open like this, before any useful query is written:

      ```text
      query("show tables like 'res%'") -> 9 rows
      query("describe results") -> error
      query("describe result_header") -> 14 rows
      query("show tables like '%order%'") -> 11 rows
      query("describe lab_order") -> 22 rows
      … seven more
      ```

      The server can generate a compact outline of the schema. How should it be made available?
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
    today: >-
      Publishing a resource puts nothing in the context. It helps once the application attaches it, a user
      mentions it or the agent reads it, so point to it from a tool's description.
    lesson: mcp-primitives#catalogues
    facts: [exam.resources, mcp.primitives]
    lab: catalogue-resource

  - id: expose-as-2
    points: [2.4.4]
    frame: exam
    difficulty: 2
    scenario: lab-systems
    stem: |-
      Four teams use the analyser simulator's server. While debugging, the assistant often reaches a point like this one:

      ```text
      get_log("hema-9") -> order 7712 rejected
      "The fix is in. To confirm it, please resend order 7712 to hema-9 and paste the response."
      ```

      The order and analyser differ each time, and a resend advances the simulator's queue. Engineers want the assistant to get such a response for itself. How should that be made available?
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
      Four teams use the database server, and their hospitals span three time zones. Several have reported answers like this one:

      ```text
      "What came in between 9 and 10 this morning?"
      query_results(from: "09:00", to: "10:00")
        rows stamped 04:00 to 05:00 on the ward's clock
      ```

      The server has always read both arguments as UTC, and other software depends on that. The assistant converts times correctly once it is told. How should this knowledge be made available?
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
    lesson: parameters-and-results#names
    facts: [api.tool.design]
