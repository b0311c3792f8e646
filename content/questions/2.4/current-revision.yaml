options:
  category: Each failed tool result must carry an `errorCategory` field.
  handshake: Each connection opens with an `initialize` exchange.
  input: A server that needs input returns a result that asks for it.
  meta: >-
    Each request carries the protocol version and the client's capabilities.
  push: A server that needs input sends the client a request of its own.

questions:
  - id: current-revision
    points: [2.4.3]
    frame: today
    difficulty: 3
    recall: true
    stem: >-
      You maintain a server whose `deploy` tool asks the user to confirm before it acts. You are adding
      support for a client that speaks only MCP revision `2026-07-28`. Which statements describe its
      exchanges with your server? Select two.
    key: [input, meta]
    why:
      category: >-
        The field is a useful convention, and is in no revision of the specification.
      handshake: >-
        That was so up to `2025-11-25`, and many clients still speak that revision.
      input: >-
        It returns `input_required`, and the client repeats the call with the answers.
      meta: With sessions gone, these travel in `_meta` on every request.
      push: >-
        That is how elicitation worked up to `2025-11-25`. Servers no longer start requests.
    pivot: The client speaks the 2026 revision.
    lesson: mcp-in-depth#revisions
    facts: [mcp.revision, mcp.client-features, mcp.errors, myth.handshake]
    preset: question-current-revision

  - id: current-revision-2
    points: [2.4.3]
    frame: today
    difficulty: 2
    recall: true
    stem: >-
      You maintain a server whose `deploy` tool asks the user to confirm before it acts. You are adding
      support for a client that speaks only MCP revision `2025-11-25`. Which statements describe its
      exchanges with your server? Select two.
    key: [handshake, push]
    why:
      category: >-
        The field is a useful convention, and is in no revision of the specification.
      handshake: >-
        In this revision, versions and capabilities are agreed once, at the start of a session.
      input: The `input_required` result arrived with `2026-07-28`.
      meta: >-
        That replaced the handshake in `2026-07-28`. Here the session remembers them.
      push: >-
        In this revision, elicitation is a request from the server while the call is still open.
    pivot: The client speaks the 2025 revision.
    lesson: mcp-in-depth#revisions
    facts: [mcp.revision, mcp.client-features, mcp.errors, myth.handshake]
    preset: question-current-revision
