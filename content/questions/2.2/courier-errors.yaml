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
    stem: |-
      Customers rate chats about late boxes poorly. You set the courier's replies beside what `track_box`, a read-only lookup, returned and what the agent then did:

      | Courier | Share | Tool returned | Agent did |
      | --- | --- | --- | --- |
      | 503 | 31% | "Failed." | asked for number |
      | bad number | 35% | "Failed." | tried 3 times |
      | not sent | 34% | "Failed." | blamed the courier |

      The care team has spare capacity this month, and the system prompt says nothing about errors. Which change helps most?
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
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#metadata
    facts: [exam.error-fields]

  - id: courier-errors-2
    points: [2.2.4, 2.2.7]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: |-
      Customers rate chats about late boxes poorly, and mostly complain of waiting. You set the courier's replies beside what `track_box`, a read-only lookup, returned and what the agent then did:

      | Courier | Share | Tool returned | Agent did |
      | --- | --- | --- | --- |
      | reset | 94% | transient | called again, ok |
      | bad number | 4% | validation | asked for number |
      | not sent | 2% | business | explained |

      A lookup takes 200 ms, and a model turn about six seconds. The system prompt says nothing about errors. Which change helps most?
    key: [backoff]
    why:
      backoff: >-
        Repeating a harmless read needs no judgement, so it can be absorbed where it happens. Failures that
        persist still reach the agent.
      categories: >-
        It does so already, and the agent responds correctly. Categories are the fix when every failure
        reads the same.
      handover: >-
        People would be handling faults that clear in a moment. Hand over what the agent cannot resolve.
      table: >-
        The agent's response is already right. The cost is the turn that it takes.
    pivot: The errors are already well described, and nearly all are momentary.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: subagent-recovery#local
    facts: [exam.error-fields]

  - id: courier-errors-3
    points: [2.2.3, 2.2.2]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: |-
      Customers rate chats about late boxes poorly. The courier supplies `track_box` as a hosted MCP tool, and has declined to change it. You set its errors beside what the agent then did:

      | Tool returned | Share | Meaning | Agent did |
      | --- | --- | --- | --- |
      | "E17" | 31% | outage | asked for number |
      | "E22" | 35% | bad number | tried 3 times |
      | "E40" | 34% | not sent | blamed the courier |

      The meanings come from the courier's manual. You cannot put code of your own in front of the tool this quarter, and the care team is fully stretched. Which change helps most?
    key: [table]
    why:
      backoff: >-
        The tool is not yours to change, and a retry would help only with the outages.
      categories: This is the better design, and the courier has refused it.
      handover: >-
        A stretched team would be handling typing slips and undispatched boxes that the agent could settle
        itself.
      table: >-
        The codes do separate the causes, and the agent lacks only their meaning. A prompt can supply that,
        which it cannot do when every failure reads the same. If you could add code, a `PostToolUse` hook
        that translates them would be surer (task 1.5).
    pivot: >-
      The causes already arrive as distinct codes, from a tool that you cannot change.
    lesson: error-categories#traps
    facts: [exam.error-fields]
