reserve: true
options:
  gateway: A gateway server that presents both sets of tools as one
  nothing: Nothing further, as one session can use the tools of both
  order: An order for the two entries that matches the order of use
  subagents: A subagent for each server, with a coordinator above them

questions:
  - id: cross-server-task
    points: [2.4.3]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      An engineer wants Claude Code to read an alert from the monitoring server and then open an issue about
      it through the source-hosting server. Each server has three tools, and both are configured and
      connected. What else does this need?
    key: [nothing]
    why:
      gateway: >-
        The client already combines the tools. A gateway would be one more thing to run.
      nothing: >-
        Every connected server's tools are available together, so Claude can pass one's result to the other.
      order: The order of entries has no bearing on the order of calls.
      subagents: >-
        Six tools is a small roster. Subagents help with long lists and noisy work, and are not needed to
        cross servers.
    today: >-
      Both servers' tools are reachable, though Claude Code now loads their definitions on demand.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery]
