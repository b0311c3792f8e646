reserve: true
options:
  central: >-
    Let the coordinator retry each failure, using one policy for all its subagents.
  local: >-
    Let the weather subagent retry briefly, and report only what it cannot resolve.
  restart: >-
    Let the coordinator rerun the digest, starting again from the first subagent.
  skip: >-
    Let the weather subagent omit the failed station, and return the other readings.

questions:
  - id: weather-retries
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
      restart: >-
        This repeats all the successful work, and the new run is as likely to meet a drop.
      skip: >-
        It is quick, but it silently loses data that one more request would have fetched.
    lesson: subagent-recovery#local
