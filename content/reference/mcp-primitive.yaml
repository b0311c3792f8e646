title: Tool, resource or prompt?
summary: Ask who decides that it is used.
group: Decision charts
order: 13
facts: [mcp.primitives, exam.resources]
blocks:
  - chart:
      steps:
        - ask: Is it a way of asking that a person picks on purpose, such as a review routine?
          answer: A prompt
          detail: The user controls it. It is a template of messages, and may take arguments.
          lesson: mcp-primitives#primitives
        - ask: Does it change something, or need a query that the model works out as it goes?
          answer: A tool
          detail: The model controls it. A search is a tool, though it only reads.
          lesson: mcp-primitives#primitives
      otherwise:
        answer: A resource
        detail: The application controls it. Publish a schema, a document tree or a list of issues this way, and the agent sees what exists without probing for it.
        lesson: mcp-primitives#catalogues
  - heading: In the product today
    text: In Claude Code a resource reaches the model once someone mentions it with `@`, or the model lists and reads it. Publishing one does not load it.
