reserve: true
options:
  batch: Have the delivery specialist send its questions for billing together.
  combine: Combine the two specialists into one agent that holds all their tools.
  status: Give the delivery specialist one read-only tool from billing's side.
  whole: Give the delivery specialist a copy of each of billing's tools.

questions:
  - id: delivery-specialist
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      Missing-box chats are too slow. The delivery specialist has four tools and the billing specialist seven, including refunds. Each question from one to the other goes through the coordinator and takes 20 seconds. In 1,000 chats:

      | Event | Count |
      | --- | --- |
      | delivery asks billing "did this week's payment clear?" | 600 |
      | delivery asks billing "look into this disputed charge" | 20 |
      | billing asks delivery anything | 4 |
      | chats with more than one question | 9 |

      Delivery cannot arrange a replacement until it has its answer. Which change fits best?
    key: [status]
    why:
      batch: >-
        Almost every chat has just one question, and it cannot wait. Batching suits several questions whose
        answers are needed only at the end.
      combine: >-
        An agent with eleven tools and two roles gives up the benefit of specialising.
      status: >-
        The frequent need is one simple fact, and a narrow tool supplies it without any power over money.
        The rare dispute still goes through the coordinator.
      whole: >-
        Seven more tools, refunds among them, is far more than a yes or no requires.
    pivot: One simple question makes up nearly all the traffic.
    lesson: scoped-tools#cross-role

  - id: delivery-specialist-2
    points: [2.3.3, 2.3.1]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: |-
      Missing-box chats are too slow. The delivery specialist has three tools and the billing specialist two, and both run under the same account. Each question from one to the other goes through the coordinator and takes 20 seconds. In 1,000 chats, which start with either specialist about equally:

      | Event | Count |
      | --- | --- |
      | delivery asks billing, using both tools | 1,400 |
      | billing asks delivery, using all three | 1,250 |
      | chats that one specialist settles alone | 30 |

      Each question depends on the answer to the one before. Which change fits best?
    key: [combine]
    why:
      batch: >-
        Each question depends on the last answer, so they cannot be sent together.
      combine: >-
        The boundary runs through the middle of a single job. Five tools is a small roster, so the division
        costs round trips and buys no accuracy.
      status: One tool would remove only part of the traffic, in one direction.
      whole: >-
        That cures one direction, and billing would still ask delivery 1,250 times.
    pivot: The two share one job, and together hold only five tools.
    lesson: roster-size#specialists

  - id: delivery-specialist-3
    points: [2.3.3, 2.3.7]
    frame: exam
    difficulty: 3
    scenario: meal-kits
    stem: |-
      Missing-box chats are too slow. The delivery specialist has four tools and the billing specialist seven. The payment provider's contract allows only the billing specialist to query its systems. Each question from one to the other goes through the coordinator and takes 20 seconds. A typical chat:

      ```text
      delivery asks  "what was paid for week 1?"
      delivery asks  "what was paid for week 2?"
      delivery asks  "is any credit outstanding?"
      delivery asks  "which card is on file?"
      ```

      It uses all four answers at the end, in its summary for the customer. Which change fits best?
    key: [batch]
    why:
      batch: >-
        No question depends on another, so four round trips can become one with no change in who holds what.
        Batching is the wrong answer when the work has to wait on each reply.
      combine: >-
        One agent with eleven tools and both roles gives up the separation that the contract relies on.
      status: >-
        This is the usual answer to a frequent, simple need, but the contract forbids it, and no one lookup
        covers these four.
      whole: The contract forbids it, and the specialist would hold eleven tools.
    pivot: The questions are independent, and billing's tools may not be shared.
    lesson: scoped-tools#cross-role
