reserve: true
options:
  central: >-
    Have the coordinator repeat the request, using one policy for all subagents.
  local: >-
    Have the weather subagent repeat the request a few times before it reports.
  report: >-
    Have the weather subagent report the failure at once, with its other readings.
  skip: >-
    Have the weather subagent leave that station out, and return the rest as usual.

questions:
  - id: weather-faults-1
    points: [2.2.7]
    frame: exam
    difficulty: 1
    scenario: crop-science
    stem: >-
      The weather service drops about one request in ten, and a second attempt nearly always works. The
      weather subagent now stops at the first drop and reports to the coordinator, which starts a new
      subagent for the whole task. Digests take twice as long as they should. How should these faults be
      handled?
    key: [local]
    why:
      central: >-
        This is close to the present design. Each blip still costs a round trip and space in the
        coordinator's context.
      local: >-
        The subagent has the context to repeat one request in seconds. The coordinator then hears only of
        failures that need a decision.
      report: >-
        Keeping the readings is an improvement, but the coordinator would still be asked to deal with
        something that one more request would fix.
      skip: >-
        It is quick, but it silently loses data that one more request would have fetched.
    pivot: The fault is transient, and a second attempt nearly always works.
    lesson: subagent-recovery#local

  - id: weather-faults-2
    points: [2.2.7, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: >-
      The weather service refuses about one request in ten, because that station's data needs a licence that
      Greenfold does not hold. Only the coordinator can commission a different source. The weather subagent
      now tries each refused station for two minutes. How should these faults be handled?
    key: [report]
    why:
      central: The request fails in the same way whoever repeats it.
      local: >-
        Local recovery is for faults that can clear. No number of attempts produces a licence.
      report: >-
        What cannot be resolved locally should go up promptly, with the partial results, to the agent that
        can act.
      skip: >-
        The coordinator would not know that anything was missing, and so could not look elsewhere.
    pivot: The fault is permanent, and only the coordinator has an alternative.
    lesson: subagent-recovery#escalate
