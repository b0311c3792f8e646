options:
  doi: >-
    A tool that takes a DOI and returns that paper's title, year and journal
  dose: A tool that takes a drug's name and returns its licensed dose range
  search: A tool that takes a free-text query and returns matching papers
  trial: A tool that takes a trial number and returns its enrolment and status

questions:
  - id: lookup-helper-1
    points: [2.3.7]
    frame: exam
    difficulty: 2
    scenario: drug-evidence
    stem: |-
      Reviews are running late, and each request that the report writer sends back through the coordinator costs about a minute. Committees insist that every study cited has been appraised by the reading subagent. You may give the writer one extra tool. Last month's requests:

      | Count | Typical request |
      | --- | --- |
      | 212 | "what year and journal is 10.1000/x41?" |
      | 31 | "is there more on liver toxicity?" |
      | 9 | "how many patients were in NCT-0417?" |
      | 4 | "what is the most that can be given daily?" |

      Which tool should it get?
    key: [doi]
    why:
      doi: >-
        It covers over 80% of the round trips with a lookup that cannot turn into research.
      dose: It is suitably narrow, but would save four round trips a month.
      search: >-
        It could serve most of the list, at the price of a writer that gathers its own unvetted evidence.
      trial: It is suitably narrow, but would save nine round trips a month.
    pivot: >-
      The most frequent request is a simple lookup.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool

  - id: lookup-helper-2
    points: [2.3.3, 2.3.7]
    frame: exam
    difficulty: 3
    scenario: drug-evidence
    stem: |-
      Reviews are running late, and each request that the report writer sends back through the coordinator costs about a minute. Committees insist that every study cited has been appraised by the reading subagent. You may give the writer one extra tool. Last month's requests:

      | Count | Typical request |
      | --- | --- |
      | 118 | "is there more on liver toxicity?" |
      | 104 | "how many patients were in NCT-0417?" |
      | 6 | "what year and journal is 10.1000/x41?" |
      | 4 | "what is the most that can be given daily?" |

      Which tool should it get?
    key: [trial]
    why:
      doi: It is suitably narrow, but would save six round trips a month.
      dose: It is suitably narrow, but would save four round trips a month.
      search: >-
        It matches the largest row, but finding and appraising studies is other subagents' work, and should
        still go through the coordinator.
      trial: >-
        A cross-role tool is for needs that are both frequent and simple. This one removes 104 round trips
        and leaves appraisal with the specialists.
    pivot: >-
      The most frequent request needs research, and the next is a simple lookup.
    lesson: scoped-tools#cross-role
    lab: cross-role-tool
