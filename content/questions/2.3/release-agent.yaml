reserve: true
options:
  explain: Add guidance on safe restarts to the tool's description.
  forbid: Forbid restarts in the release-notes agent's system prompt.
  pair: Give the release-notes agent the health-check tool as well.
  unlist: Remove `restart_service` from the release-notes agent's tools.

questions:
  - id: release-agent
    points: [2.3.2, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      An agent that drafts release notes shares a tool list with the on-call agent, which uses all of it
      well. Twice, on reading a commit message that said "needs a restart", the release-notes agent has
      called `restart_service` in production. What is the most dependable fix?
    key: [unlist]
    why:
      explain: >-
        The on-call agent already uses the tool well. The fault is in who holds it.
      forbid: That lowers the odds and leaves the ability in place.
      pair: This equips the agent to do more of a job that is not its own.
      unlist: >-
        Drafting notes never requires a restart, and an agent cannot misuse a tool that it does not hold.
    lesson: roster-size#roles
