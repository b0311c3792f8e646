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
    stem: |-
      An engineer wants Claude to read an alert from the monitoring server and then, if it is new, open an issue through the source-hosting server. A colleague doubts that one session can use two servers, and has sketched some alternatives. Both entries are in `.mcp.json`. You have these figures from a labelled test:

      | Connected | Tools | Right tool |
      | --- | --- | --- |
      | monitoring | 3 | 98% |
      | hosting | 3 | 99% |
      | both | 6 | 98% |

      The group needs the right tool at least nine times in ten, and is wary of running more servers. Which set-up fits?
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
    stem: |-
      An agent handles all kinds of monitoring and repository chores, one of which is to read an alert and open an issue about it. It has the monitoring and source-hosting servers, both listed in `.mcp.json`, and over a month it needs every tool that they offer. You have these figures from a labelled test:

      | Connected | Tools | Right tool |
      | --- | --- | --- |
      | monitoring | 12 | 96% |
      | hosting | 12 | 95% |
      | both | 24 | 77% |

      The group is wary of anything that it must maintain. Which set-up fits?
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
      Claude Code now loads MCP tool definitions on demand, which eases this. Measure before you
      restructure.
    lesson: mcp-adoption#discovery
    facts: [exam.discovery, exam.count]
