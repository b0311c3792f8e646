options:
  form: Elicitation in form mode
  prompt: A prompt with arguments
  template: A resource template
  url: Elicitation in URL mode

questions:
  - id: server-feature-1
    points: [2.4.4]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: >-
      The documentation server holds an interface sheet for each of 4,000 analyser models. Applications
      should be able to read any one as context, given its model number, without the server listing them
      all. Which MCP feature fits?
    key: [template]
    why:
      form: >-
        The model number is already known, so there is nothing to ask the user.
      prompt: >-
        A prompt is a workflow that a user starts, and not a way to address data.
      template: >-
        A URI pattern such as `sheets://{model}` describes the whole family of resources in one entry.
      url: >-
        That sends the user to a web page, and gives the application no content.
    pivot: Readable content is addressed by a parameter.
    lesson: mcp-in-depth#templates
    facts: [mcp.primitives, mcp.templates]
    lab: tool-resource-prompt

  - id: server-feature-2
    points: [2.4.4]
    frame: today
    difficulty: 1
    scenario: lab-systems
    stem: >-
      The documentation server's owners have a standard set of instructions for reviewing an analyser
      interface. Engineers should be able to start that review when they choose, naming the analyser. Which
      MCP feature fits?
    key: [prompt]
    why:
      form: >-
        Elicitation is the server asking a question during a request that is already under way.
      prompt: >-
        Prompts are the user-controlled primitive: prepared messages, filled in from arguments.
      template: >-
        That supplies data for the application to attach. It does not start a task.
      url: That is for sensitive steps that have to happen outside the client.
    pivot: A person chooses to start a prepared workflow.
    lesson: mcp-primitives#primitives
    facts: [mcp.primitives]
    lab: tool-resource-prompt

  - id: server-feature-3
    points: [2.4.3]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: >-
      Partway through a tool call, the database server finds that three test environments match. It needs
      the engineer to pick one before it continues. Which MCP feature fits?
    key: [form]
    why:
      form: >-
        The server asks for a small structured answer, and the client collects it from the user.
      prompt: A user starts a prompt, and a server cannot raise one during a call.
      template: A template lets a client read data. It cannot put a question.
      url: A trip to the browser is needless for a choice that is not sensitive.
    pivot: The server needs a harmless answer from the user in mid-call.
    lesson: mcp-in-depth#elicitation
    facts: [mcp.client-features]

  - id: server-feature-4
    points: [2.4.2]
    frame: today
    difficulty: 2
    scenario: lab-systems
    stem: >-
      Partway through a tool call, the database server finds that it needs the engineer's password for a
      vendor's portal before it can continue. Which MCP feature fits?
    key: [url]
    why:
      form: >-
        Form answers pass through the client, so the specification forbids asking for secrets that way.
      prompt: The password would become part of the conversation.
      template: >-
        A template lets a client read data, and a secret has no place in a URI.
      url: >-
        The user enters it on a web page, and it reaches neither the client nor the model.
    pivot: The server needs a secret from the user in mid-call.
    lesson: mcp-in-depth#elicitation
    facts: [mcp.client-features]
