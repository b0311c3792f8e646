reserve: true
options:
  explain: Say in the description of `restart_service` when it helps.
  forbid: Forbid the use of `restart_service` in this agent's prompt.
  review: Have a second model approve each `restart_service` call.
  unlist: Remove `restart_service` from this agent's list of tools.

questions:
  - id: release-agent-1
    points: [2.3.2, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: parking-platform
    stem: >-
      An agent that drafts release notes shares a tool list with the on-call agent, which uses all of it
      well. Twice, on reading a commit message that said "needs a restart", the release-notes agent has
      called `restart_service` in production. What is the most dependable fix for that agent?
    key: [unlist]
    why:
      explain: >-
        The on-call agent already uses the tool well. The fault is in who holds it.
      forbid: That lowers the odds and leaves the ability in place.
      review: >-
        That adds a fallible check on an action that this agent should never take.
      unlist: >-
        Drafting notes never requires a restart, and an agent cannot misuse a tool that it does not hold.
    pivot: Restarting is no part of this agent's role.
    lesson: roster-size#roles

  - id: release-agent-2
    points: [2.3.3, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      The on-call agent has four tools, and is expected to restart hung services by itself at night. Twice
      it has called `restart_service` ("Restarts a service") for a full disk, which a restart cannot cure,
      although it also holds `rotate_logs`. What is the most suitable fix?
    key: [explain]
    why:
      explain: >-
        The tool is in the right hands, with nothing to say which faults it cures or when its neighbour is
        the better choice.
      forbid: It would stop the restarts that you want along with the others.
      review: >-
        A reviewer would need the same missing guidance, and adds delay to every proper restart.
      unlist: >-
        The agent could no longer do its job. Remove a tool that is foreign to the role.
    pivot: >-
      Restarting is part of this agent's role, and it lacks guidance on when.
    lesson: roster-size#roles
    facts: [api.tool.design]
