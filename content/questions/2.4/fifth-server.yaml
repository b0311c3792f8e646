options:
  connect: Its tools are discovered when the assistant connects to it.
  declare: Its tools have to be listed by name in the server's entry.
  mention: Its tools stay hidden until a user mentions the server.
  switch: Its tools replace those of whichever server was used last.
  together: Its tools are offered alongside those of the other four servers.

questions:
  - id: fifth-server
    points: [2.4.3]
    frame: exam
    difficulty: 1
    recall: true
    scenario: lab-systems
    stem: >-
      The assistant has four MCP servers in its `.mcp.json`, and you add a fifth. An auditor asks what this
      does to the assistant's abilities. Which statements about the new server are correct? Select two.
    key: [connect, together]
    why:
      connect: >-
        The client asks the server for its tools. The configuration says only how to reach it.
      declare: An entry holds a command or an address, and no list of tools.
      mention: The model can choose any discovered tool without being pointed to it.
      switch: There is no active server. A single turn can use tools from several.
      together: >-
        All configured servers' tools are available at once, so each server that you add widens what the
        assistant can do.
    today: >-
      Claude Code now loads only tool names at the start and fetches full definitions on demand. The tools
      are still all reachable.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery]
