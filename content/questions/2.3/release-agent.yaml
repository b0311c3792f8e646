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
    stem: |-
      The release agent turns merged commits into notes for the cities. It was given the on-call agent's tool list, to save writing another. `restart_service` is described as "Restarts a service", and this has now happened twice:

      ```text
      read_commit  "Fix permit cache. Needs a restart of permits-api to take effect."
      restart_service("permits-api")  11:42, live
      draft_notes  "Permit lookups are now faster."
      ```

      Restarts after a release are made by the deployment pipeline, at night. What is the most dependable fix for this agent?
    key: [unlist]
    why:
      explain: >-
        The restart did do what the commit said was needed, so better guidance might even endorse it. The
        fault is in who holds the tool.
      forbid: That lowers the odds and leaves the ability in place.
      review: >-
        That adds a fallible check on an action that this agent should never take.
      unlist: >-
        Drafting notes never requires a restart, and an agent cannot misuse a tool that it does not hold.
    pivot: Restarting is no part of this agent's role.
    lesson: roster-size#roles

  - id: release-agent-2
    points: [2.3.3, 2.1.5, 2.1.2]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The on-call agent deals with alerts at night, and settles about thirty hung services a month without waking anyone. It holds four tools, including `rotate_logs`. `restart_service` is described as "Restarts a service", and this has now happened twice:

      ```text
      read_alert  "permits-api: disk 100% full"
      restart_service("permits-api")  03:12, live
      read_alert  "permits-api: disk 100% full"
      restart_service("permits-api")  03:14, live
      ```

      A restart takes ten seconds and loses no data. What is the most suitable fix for this agent?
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
    lesson: descriptions-decide#boundaries
    facts: [api.tool.design]
