options:
  adopt: Configure an existing community server for it.
  both: Configure an existing server, and write a small one beside it.
  build: Write and maintain a server of your own for it.
  fork: Fork an existing server and maintain your own version of it.

questions:
  - id: build-or-adopt-1
    points: [2.4.8]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      The team is moving to Jira and wants Claude to search, read and comment on issues. The workflow is Jira's default. A widely used, maintained server covers those operations and has passed your security review.

      How should you provide the integration?
    key: [adopt]
    why:
      adopt: >-
        The work has been done and someone else keeps it up to date. Save your own effort for what is
        particular to you.
      both: There is no uncovered need for a second server to meet.
      build: >-
        You would reproduce a working server and then have to track Jira's changes yourself.
      fork: A fork takes on the maintenance with nothing to change.
    pivot: The need is standard, and a maintained server covers it.
    lesson: mcp-adoption#reuse

  - id: build-or-adopt-2
    points: [2.4.8]
    frame: exam
    difficulty: 1
    scenario: freight-platform
    stem: |-
      The team wants Claude to price shipments with the rating engine, which was written in-house and speaks its own binary protocol. The community servers that you can find for freight all wrap other companies' public web APIs.

      How should you provide the integration?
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
    difficulty: 3
    scenario: freight-platform
    stem: |-
      The team wants Claude to search, read and comment on Jira issues, which a maintained and vetted server does well. It also wants one action that exists nowhere else: reserving a release slot in an in-house scheduler, given an issue's key.

      How should you provide the integration?
    key: [both]
    why:
      adopt: >-
        The Jira server knows nothing of your scheduler, so that need goes unmet.
      both: >-
        Tools from all connected servers are available together, so you need own only the part that is yours.
      build: You would rewrite all the standard Jira operations to gain one action.
      fork: >-
        The scheduler has nothing to do with the Jira code, and you would be merging upstream changes for
        ever.
    pivot: Most of the need is standard, and one separate part is unique.
    lesson: mcp-adoption#reuse
    facts: [exam.discovery]
