reserve: true
options:
  cause: An error for the third database, with its cause
  found: The findings from the first two databases
  log: The text of each request and response in the run
  rerun: A request to run the whole search again later
  zero: A count of zero papers against the third database

questions:
  - id: three-databases-1
    points: [2.2.7, 2.2.8]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      A literature subagent is searching three databases for work on a new wheat variety. The coordinator will decide from its reply whether the digest can call the evidence complete. The run went like this:

      | Database | Result |
      | --- | --- |
      | AgriIndex | timeout; second try: 14 papers |
      | CropBase | 6 papers |
      | SeedLit | timeout; second try: 0 papers, "licence expired 31 December" |

      The requests and responses come to 40,000 tokens, and the licence is renewed once a year by the finance office. What should the reply contain? Select two.
    key: [cause, found]
    why:
      cause: >-
        Knowing what was attempted and why it failed, the coordinator can try another source or mark the
        gap.
      found: >-
        That work is sound. Leaving it out forces the coordinator to do without it or to pay for it again.
      log: >-
        The coordinator needs the outcome. A transcript fills its context with the detail that delegation
        was meant to keep out.
      rerun: >-
        Waiting does not renew a licence, and two of the three searches need no repeating.
      zero: >-
        That says that the database was searched and held nothing, which nobody knows.
    pivot: >-
      The third database's zero came with an expired licence, so it was never searched.
    lesson: subagent-recovery#escalate

  - id: three-databases-2
    points: [2.2.8, 2.2.7]
    frame: exam
    difficulty: 2
    scenario: crop-science
    stem: |-
      A literature subagent is searching three databases for work on a new wheat variety. The coordinator will decide from its reply whether the digest can call the evidence complete. The run went like this:

      | Database | Result |
      | --- | --- |
      | AgriIndex | 14 papers |
      | CropBase | 6 papers |
      | SeedLit | timeout; timeout; third try: 0 papers, "81,204 records searched" |

      The requests and responses come to 40,000 tokens, and SeedLit is known to be slow in the mornings. What should the reply contain? Select two.
    key: [found, zero]
    why:
      cause: >-
        The timeouts were resolved locally. Reporting an error would send the coordinator after a gap that
        does not exist.
      found: These are the substance of the result.
      log: >-
        The coordinator needs the outcome. A transcript fills its context with the detail that delegation
        was meant to keep out.
      rerun: All three searches finished, so a second run would return the same.
      zero: >-
        The search ran, so zero is a true finding, and shows that the source was covered.
    pivot: The third database answered in the end, with no matches.
    lesson: empty-or-failed#empty
