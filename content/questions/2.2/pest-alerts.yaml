reserve: true
options:
  prompt: Tell the synthesis subagent to treat an empty list with suspicion.
  repeat: >-
    Have the search subagent repeat every query that returns an empty list.
  timeout: Raise the tool's time limit so that fewer of its requests are cut off.
  wrapper: Have the tool return an error when it cannot reach the service.

questions:
  - id: pest-alerts-1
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
    pivot: The handler turns a failure into an empty list.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]

  - id: pest-alerts-2
    points: [2.2.8, 2.2.4]
    frame: exam
    difficulty: 3
    scenario: crop-science
    stem: |-
      Digests for the three largest counties keep saying that pest reports "could not be checked". Their searches take about 12 seconds, and others take 2. The tool's handler is:

      ```python
      try:
          return alerts.search(county, week, limit_s=10)
      except ServiceError as e:
          return error("transient", str(e))
      ```

      Which change gets these digests their evidence?
    key: [timeout]
    why:
      prompt: >-
        No false empty list is being produced, and suspicion would not fetch the reports.
      repeat: >-
        These queries return errors, and a repeat would be cut off at the same point.
      timeout: >-
        The honest error has exposed a limit that these searches can never meet. Reporting a failure well
        does not remove its cause.
      wrapper: It does so already, which is why the digests admit the gap.
    pivot: >-
      Failures are already reported honestly, and the limit is shorter than the search.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
