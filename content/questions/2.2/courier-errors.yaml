reserve: true
options:
  backoff: >-
    Have the application retry each failure three times with growing waits.
  distinct: Have the tool return a category and a specific message for each cause.
  handover: Have the agent pass each failure to the care team with the transcript.
  table: >-
    Have the system prompt list the three causes and the right response to each.

questions:
  - id: courier-errors
    points: [2.2.3, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      `track_box` fails for three reasons in similar numbers: the courier is down, the tracking number is
      mistyped, or the box has not been dispatched. The handler knows which, but always returns "Tracking
      failed." The agent's responses seem to bear no relation to the cause. Which change helps most?
    key: [distinct]
    why:
      backoff: >-
        That helps with the outage alone. It slows the other two cases and leaves them unexplained.
      distinct: >-
        The information exists and is being discarded. Once the agent has it, it can wait, correct the
        number or explain.
      handover: >-
        People would be handling typing slips and undispatched boxes that the agent could settle itself.
      table: >-
        The agent would know three responses and still have no way to tell which one applies.
    lesson: error-categories#metadata
    facts: [exam.error-fields]
