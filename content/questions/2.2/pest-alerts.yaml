reserve: true
options:
  prompt: Tell the synthesis subagent to treat an empty list with suspicion.
  repeat: >-
    Have the search subagent repeat every query that returns an empty list.
  timeout: Raise the tool's time limit so that fewer of its requests are cut off.
  wrapper: Have the tool's handler return something else when a request fails.

questions:
  - id: pest-alerts-1
    points: [2.2.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      A digest said that no blight had been reported in a county during a week with eleven reports. Most weeks really do have none. The alert service's status page shows an outage of forty minutes that morning, and its searches normally take two seconds. The tool's handler is:

      ```python
      try:
          return alerts.search(county, week, limit_s=10)
      except ServiceError as e:
          log.warning("transient: %s", e)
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
        No reasonable limit outlasts a forty-minute outage, and each failure would still be reported as no
        blight.
      wrapper: >-
        The warning goes to a log that no agent reads, and the result erases the difference between "none"
        and "unknown". It has to be an error.
    pivot: The handler turns a failure into an empty list.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]

  - id: pest-alerts-2
    points: [2.2.8, 2.2.4]
    frame: exam
    difficulty: 3
    scenario: crop-science
    stem: |-
      Digests for the three largest counties keep saying that pest reports "could not be checked". For other counties the service often returns an empty list, and agronomists confirm that those weeks were quiet. Run by hand, a search takes about two seconds for most counties and twelve for these three. The tool's handler is:

      ```python
      try:
          return alerts.search(county, week, limit_s=10)
      except ServiceError as e:
          log.warning("transient: %s", e)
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
      wrapper: >-
        It already returns an honest error, which is why the digests admit the gap. No other wording would
        fetch the reports.
    pivot: >-
      Failures are already reported honestly, and the limit is shorter than the search.
    lesson: empty-or-failed#empty
    facts: [mcp.errors]
