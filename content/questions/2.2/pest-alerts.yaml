reserve: true
options:
  prompt: Tell the synthesis subagent to treat an empty list with suspicion.
  repeat: >-
    Have the search subagent repeat every query that returns an empty list.
  timeout: Raise the tool's time limit so that fewer of its requests are cut off.
  wrapper: >-
    Change the tool so that an unreachable service produces an error result.

questions:
  - id: pest-alerts
    points: [2.2.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      A digest said that no blight had been reported in a county during a week with eleven reports. Most weeks really do have none. The tool's handler is:

      ```python
      try:
          return alerts.search(county, week)
      except ServiceError:
          return []
      ```

      Which change stops this kind of false statement?
    key: [wrapper]
    why:
      prompt: >-
        Most empty lists are true, and the subagent cannot tell which. It would hedge real findings as well.
      repeat: >-
        This doubles the calls in ordinary weeks, and during an outage the second call returns the same
        false list.
      timeout: >-
        Some failures might become rarer, but each remaining one would still be reported as no blight.
      wrapper: >-
        The handler erases the difference between "none" and "unknown", and nothing downstream can restore
        it. It has to be kept where it is known.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
