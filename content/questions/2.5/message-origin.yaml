reserve: true
options:
  number: >-
    `88214`
  phrase: >-
    `expired in zone`
  whole: >-
    `Permit 88214 expired in zone C4`
  word: >-
    `Permit`

questions:
  - id: message-origin-1
    points: [2.5.5, 2.5.1]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      A production log has the line "Permit 88214 expired in zone C4", and similar lines for other permits
      and zones. The agent is going to Grep the permit service's source for the code that writes it. Which
      pattern is best?
    key: [phrase]
    why:
      number: That is data. It would be the thing to search for in the logs.
      phrase: >-
        This is the part that the code must hold literally, and it is distinctive enough to match in few
        places.
      whole: >-
        The number and zone are filled in at run time, so the full line is nowhere in the source.
      word: In a permit service, it will match nearly every file.
    pivot: >-
      The search is of source code, which holds only the constant part of the message.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [builtin.grep, exam.search]

  - id: message-origin-2
    points: [2.5.1]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      A production log has the line "Permit 88214 expired in zone C4", although the driver says that she
      renewed. Payments, renewals and reminders are logged in different formats. The agent is going to Grep
      the month's log files for all that happened to this permit. Which pattern is best?
    key: [number]
    why:
      number: The identifier is the one thing that all the relevant lines share.
      phrase: >-
        This finds every permit's expiry and none of this one's other events. It is the pattern for finding
        the source.
      whole: >-
        This finds only the line that you already have. It is exact, but the other events are logged in
        other words.
      word: This matches the lines for every permit.
    pivot: The search is of logs, for one record across many kinds of line.
    today: >-
      On macOS, Linux and WSL, Claude Code now leaves out Grep and Glob by default and searches through
      Bash.
    lesson: grep-and-glob#grep
    facts: [builtin.grep, exam.search]
