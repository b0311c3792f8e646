reserve: true
options:
  fixed: >-
    `expired in zone`
  number: >-
    `88214`
  whole: >-
    `Permit 88214 expired in zone C4`
  word: >-
    `Permit`

questions:
  - id: message-origin
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      A production log has the line "Permit 88214 expired in zone C4", and similar lines for other permits
      and zones. The agent is going to Grep the permit service's source for the code that writes it. Which
      pattern is best?
    key: [fixed]
    why:
      fixed: >-
        This is the part that the code must hold literally, and it is distinctive enough to match in few
        places.
      number: That is data. It would be the thing to search for in the logs.
      whole: >-
        The number and zone are filled in at run time, so the full line is nowhere in the source.
      word: In a permit service, it will match nearly every file.
    lesson: grep-and-glob#grep
    facts: [builtin.grep]
