options:
  full: Give the synthesis subagent the search subagent's whole tool set.
  keep: Keep the synthesis subagent's requests going through the coordinator.
  narrow: Give the synthesis subagent a tool that checks a single figure.
  remove: Take the search tools away from the synthesis subagent.

questions:
  - id: synthesis-tools-1
    points: [2.3.2, 2.3.5]
    frame: exam
    difficulty: 1
    scenario: grid-policy
    stem: |-
      The synthesis subagent is meant to combine findings that others have gathered and vetted, and those findings are sufficient. It inherited `web_search` and `fetch_page`. In a third of runs it starts searching, and unvetted blog posts end up cited in the briefing.

      What should you do?
    key: [remove]
    why:
      full: More search tools would deepen the drift out of its role.
      keep: >-
        It is not sending requests to the coordinator; it is searching for itself. That carries on for as
        long as it has the tools.
      narrow: >-
        Nothing shows a need to check figures, and adding a tool leaves the two that cause the trouble.
      remove: >-
        An agent tends to use what it is given. With no search tools it can only work from the vetted
        findings, which is its job.
    pivot: It holds tools outside its role and has no need of them.
    lesson: roster-size#roles
    lab: eighteen-tools

  - id: synthesis-tools-2
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: grid-policy
    stem: |-
      The synthesis subagent has no search tools. About twelve times a briefing it stops and asks the coordinator to have something looked up, which adds nine minutes. Eleven of the twelve are of the form "was the March peak 41.2 GW?", answerable from one warehouse row.

      What should you do?
    key: [narrow]
    why:
      full: >-
        It would end the waiting, but gives far more than one-row checks need and invites the subagent to do
        its own research.
      keep: >-
        That spends nine minutes a briefing on lookups that need no judgement. It is right when requests are
        rare or complex.
      narrow: >-
        A tool scoped to the common case removes most of the round trips. The occasional hard question still
        goes through the coordinator.
      remove: >-
        It has none to take away. That is the fix when it wanders into research.
    pivot: Its requests are frequent, simple and all of one kind.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool

  - id: synthesis-tools-3
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 3
    scenario: grid-policy
    stem: |-
      The synthesis subagent has no search tools. About once in fifteen briefings it stops and asks the coordinator to have something looked into, which adds four minutes. A typical request is "these two regulators define curtailment differently; find out why, and which the market uses".

      What should you do?
    key: [keep]
    why:
      full: >-
        Every briefing would carry the risk of misuse in order to save four minutes in one out of fifteen.
      keep: >-
        Open-ended investigation is the search subagent's work, and the cost is small and occasional. The
        design is doing what it should.
      narrow: >-
        A single-figure check could not answer such questions, and would sit unused in its list. It pays
        when simple checks are frequent.
      remove: It has none to take away, and it is not straying from its role.
    pivot: Its requests are rare and need real research.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool
