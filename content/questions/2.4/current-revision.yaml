options:
  category: Each failed tool result carries an `errorCategory` field.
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
      You are updating a server from MCP revision `2025-11-25` to `2026-07-28`. Which statements are true of
      the newer revision? Select two.
    key: [input, meta]
    why:
      category: >-
        The field is a useful convention, and is in no revision of the specification.
      handshake: >-
        That was so up to `2025-11-25`, and many clients still speak that revision.
      input: >-
        It returns `input_required`, and the client repeats the call with the answers.
      meta: With sessions gone, these travel in `_meta` on every request.
      push: Servers no longer start requests.
    lesson: mcp-in-depth#revisions
    facts: [mcp.revision, mcp.client-features, mcp.errors, myth.handshake]
