reserve: true
options:
  custom: A custom server with one tool that does both steps
  gateway: A gateway that presents both servers as one
  nothing: The two server entries, as they are now
  subagents: A subagent for each server's share of the work

questions:
  - id: cross-server-task-1
    points: [2.4.3]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      An engineer wants Claude Code to read an alert from the monitoring server and then open an issue about
      it through the source-hosting server. Each server has three tools, and both are configured and
      connected. Which set-up fits?
    key: [nothing]
    why:
      custom: >-
        You would build and maintain something that two existing calls already do.
      gateway: >-
        The client already combines the tools. A gateway would be one more thing to run.
      nothing: >-
        Every connected server's tools are available together, so Claude can pass one's result to the other.
      subagents: >-
        Six tools is a small roster. Subagents help with long lists and noisy work, and are not needed to
        cross servers.
    pivot: There are only six tools in all.
    today: >-
      Both servers' tools are reachable, though Claude Code now loads their definitions on demand.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery]

  - id: cross-server-task-2
    points: [2.4.3, 2.3.1]
    frame: exam
    difficulty: 3
    scenario: parking-platform
    stem: >-
      An agent reads alerts from the monitoring server and then opens issues through the source-hosting
      server. Each server has twelve well-described tools, all of them needed at times. Wrong selections
      were rare with either server alone, and have become common now that both are connected. Which set-up
      fits?
    key: [subagents]
    why:
      custom: >-
        One fixed sequence cannot stand in for 24 tools that are all needed, and beside them it makes 25.
      gateway: The model would see the same 24 tools from one address.
      nothing: >-
        Both servers' tools are offered at once, and that combined list is the trouble.
      subagents: >-
        Each subagent chooses within a set that is known to work, and a coordinator passes the alert between
        them.
    pivot: Connecting both servers has put 24 tools in front of one agent.
    today: >-
      Claude Code now loads MCP tool definitions on demand, which eases this. Measure before you restructure.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery, exam.count]
