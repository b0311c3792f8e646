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
    difficulty: 2
    scenario: crop-science
    stem: |-
      Digests take twice as long as they should. The weather subagent reads about thirty stations for each one. At its first failed request it stops and reports, and the coordinator starts a new subagent for the whole task. You analyse a week of failures:

      | Measure | Value |
      | --- | --- |
      | failed requests | 2,140 |
      | stations affected | all |
      | same request worked within 5 s | 97% |
      | same request worked within 60 s | 99% |

      Growers' frost advice depends on the nearest station in particular. How should these faults be handled?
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
    stem: |-
      Digests take twice as long as they should. The weather subagent reads about thirty stations for each one, and tries each failed request for two minutes. Only the coordinator can commission a different source. You analyse a week of failures:

      | Measure | Value |
      | --- | --- |
      | failed requests | 2,140 |
      | stations affected | the same 3, private |
      | same request worked within 5 s | 0% |
      | same request worked within a day | 0% |

      Growers' frost advice depends on the nearest station in particular. How should these faults be handled?
    key: [report]
    why:
      central: >-
        The request fails in the same way whoever repeats it. One policy is tidy, but it helps only with
        faults that can clear.
      local: >-
        Local recovery is for faults that can clear, and not one of these has. Fewer attempts would only
        waste less time.
      report: >-
        What cannot be resolved locally should go up promptly, with the partial results, to the agent that
        can act.
      skip: >-
        The coordinator would not know that anything was missing, and so could not look elsewhere.
    pivot: The fault is permanent, and only the coordinator has an alternative.
    lesson: subagent-recovery#escalate
