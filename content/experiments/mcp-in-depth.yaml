title: The same cancellation in both revisions
summary: The official client and server run in this page. Read the messages that pass between them.
simulator: mcpServer
editable: [mcpServer.revision, mcpServer.requests]
workspace:
  mcpServer:
    name: rooms
    revision: '2025-11-25'
    features:
      - name: cancel_booking
        description: Cancels every week of a room booking, once the user has confirmed.
        parameters: id
        data: match
        text: Booking {id} for {room} is cancelled.
        confirm: Cancel all 12 weeks of {id}?
    records: [{ id: B-71, room: Arts 12 }]
    requests: [&cancel { feature: cancel_booking, arguments: '{"id": "B-71"}' }]
steps:
  - label: The old revision
    note: Under 2025-11-25 the connection opens with `initialize`. In the middle of the call, the server sends a request of its own and waits.
    claims: [&cancelled { kind: mcp-reply, params: { request: *cancel, includes: [Arts 12 is cancelled] } }]
  - label: The current one
    note: Under 2026-07-28 there is no handshake. The first call ends in `input_required`, and a second carries the answer. Try declining.
    edits: { mcpServer.revision: '2026-07-28' }
    claims: [*cancelled]
