options:
  description: The text that accompanies each tool in the request
  handler: The comment above the function that implements each tool
  history: The share of each tool's earlier calls that succeeded
  readme: The usage guide in the repository of each tool's server

questions:
  - id: selection-inputs
    points: [2.1.1]
    frame: exam
    difficulty: 1
    recall: true
    stem: >-
      An application sends a new conversation to the Messages API with two tools that have similar names and
      identical schemas. On what does Claude mainly base its choice between them?
    key: [description]
    why:
      description: >-
        There is no separate router. Claude reads the definitions sent with the request, and the description
        carries most of the meaning.
      handler: >-
        The implementation never leaves your application. A comment matters only if a framework copies it
        into the description.
      history: >-
        The API keeps no record of how your tools performed. Claude sees earlier results only when they are
        in this conversation.
      readme: >-
        People read that, and the model is not sent it. Anything in it that affects the choice has to be put
        in the definition.
    lesson: tool-use-loop#definitions
    facts: [api.tool.fields]
