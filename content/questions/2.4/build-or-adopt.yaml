options:
  adopt: Configure an existing community server for it.
  both: Configure an existing server, and write a small one beside it.
  build: Write and maintain a server of your own for it.
  fork: Fork an existing server and maintain your own version of it.

questions:
  - id: build-or-adopt-1
    points: [2.4.8]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      The team is moving to Jira and wants Claude to search, read and comment on issues. An engineer offers to write a server in a week, "because our set-up is unusual". You compare his list with a widely used community server, which has passed your security review and had a release last month:

      | Our need | Community server |
      | --- | --- |
      | search by our own fields | any JQL query |
      | read our "Lane" field | returns all fields |
      | comment as the engineer | per-user token |
      | our three extra statuses | lists transitions |

      How should you provide the integration?
    key: [adopt]
    why:
      adopt: >-
        Custom fields and statuses are ordinary Jira, and the server handles every row. Save your own effort
        for what is particular to you.
      both: >-
        There is no uncovered need for a second server to meet. Add one for a need that is yours alone.
      build: >-
        You would reproduce a working server and then have to track Jira's changes yourself.
      fork: >-
        A fork takes on the maintenance with nothing to change. It is a last resort, for a server whose own
        behaviour has to differ.
    pivot: The need is standard, and a maintained server covers it.
    lesson: mcp-adoption#reuse

  - id: build-or-adopt-2
    points: [2.4.8]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      The team wants Claude to price shipments with Longhaul's rating engine. An engineer has found a popular community server called `freight-rates`, which has passed your security review and had a release last month. You compare it with what the team needs:

      | Our need | Community server |
      | --- | --- |
      | our contract tariffs | carriers' list prices |
      | our engine's binary RPC | three public web APIs |
      | replay a disputed quote | not offered |

      Nobody at Longhaul has a use for list prices. How should you provide the integration?
    key: [build]
    why:
      adopt: No existing server can talk to your engine, however close the subject.
      both: >-
        The existing server would contribute only tools for other companies' services.
      build: A system that is unique to the team is what custom servers are for.
      fork: >-
        You would replace nearly all of the code and inherit a design meant for something else.
    pivot: The system exists only in this company.
    lesson: mcp-adoption#reuse

  - id: build-or-adopt-3
    points: [2.4.8, 2.4.3]
    frame: exam
    difficulty: 2
    scenario: freight-platform
    stem: |-
      The team wants Claude to help with releases. An engineer proposes starting from the source of a widely used community server for Jira, which has passed your security review and has a release most weeks. You compare it with what the team needs:

      | Our need | Community server |
      | --- | --- |
      | search and read issues | yes |
      | comment and transition | yes |
      | given an issue key, book a slot in our own scheduler | not offered |

      The scheduler has a small HTTP API of its own. How should you provide the integration?
    key: [both]
    why:
      adopt: >-
        The Jira server knows nothing of your scheduler, so that need goes unmet.
      both: >-
        Tools from all connected servers are available together, so you need own only the part that is
        yours.
      build: You would rewrite all the standard Jira operations to gain one action.
      fork: >-
        The scheduler has nothing to do with the Jira code, and you would be merging upstream changes for
        ever.
    pivot: Most of the need is standard, and one separate part is unique.
    today: >-
      Both servers' tools are reachable, though Claude Code now loads their definitions on demand.
    lesson: mcp-adoption#reuse
    facts: [exam.discovery]
