reserve: true
options:
  backoff: Have the tool retry briefly by itself before it returns a failure.
  categories: Have the tool return a category and a message for each cause.
  handover: Have the agent pass each failure to the care team with a summary.
  table: Have the system prompt list the causes and the response to each.

questions:
  - id: courier-errors-1
    points: [2.2.3, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      `track_box` fails for three reasons in similar numbers: the courier is down, the tracking number is
      mistyped, or the box has not been dispatched. The handler knows which, but always returns "Tracking
      failed." The agent's responses seem to bear no relation to the cause. Which change helps most?
    key: [categories]
    why:
      backoff: >-
        That helps with the outage alone. It slows the other two cases and leaves them unexplained.
      categories: >-
        The information exists and is being discarded. Once the agent has it, it can wait, correct the
        number or explain.
      handover: >-
        People would be handling typing slips and undispatched boxes that the agent could settle itself.
      table: >-
        The agent would know the three responses and still have no way to tell which one applies.
    pivot: Three causes that need different responses share one message.
    lesson: error-categories#metadata
    facts: [exam.error-fields]

  - id: courier-errors-2
    points: [2.2.4, 2.2.7]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: >-
      Nearly all failures of `track_box`, a read-only lookup, are dropped connections that work a moment
      later. The tool labels them transient and retryable, and the agent duly tries again and succeeds. Each
      time, the extra model turn adds six seconds to the reply. Which change helps most?
    key: [backoff]
    why:
      backoff: >-
        Repeating a harmless read needs no judgement, so it can be absorbed where it happens. Failures that
        persist still reach the agent.
      categories: It does so already, and the agent responds correctly.
      handover: People would be handling faults that clear in a moment.
      table: >-
        The agent's response is already right. The cost is the turn that it takes.
    pivot: The errors are already well described, and nearly all are momentary.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
