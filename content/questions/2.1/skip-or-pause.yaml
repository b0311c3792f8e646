reserve: true
options:
  dates: State in both tool descriptions how a week must be written.
  holiday: >-
    Take the word "holiday" out of the routing advice in the system prompt.
  length: State in both tool descriptions how many weeks each one affects.
  single: Offer a single tool that takes the customer's request as text.

questions:
  - id: skip-or-pause-1
    points: [2.1.3, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      `skip_delivery(week)` drops one box, and `pause_subscription(week)` stops boxes until further notice. Each has a one-line description. The system prompt advises "Offer a pause to customers who are going on holiday." You test 200 requests, half for each tool:

      | Request | Count | Wrong tool | Rejected |
      | --- | --- | --- | --- |
      | says "holiday" | 60 | 23 | 1 |
      | does not say it | 140 | 57 | 2 |

      Of the 80 wrong calls, 42 are pauses that should have been skips, and the rest are the reverse. What should you do first?
    key: [length]
    why:
      dates: >-
        Three rejections in 200 is a small matter beside 80 wrong choices. Formats are the fix when that
        column is large.
      holiday: >-
        About 40% go wrong with the word or without it, and in both directions. A keyword would skew only
        the requests that contain it, one way.
      length: >-
        Errors in both directions, whatever the wording, mean that the tools read alike. Duration is the
        whole difference between them.
      single: >-
        The same decision would move into a parser that has less context than the model has.
    pivot: The errors run both ways and do not depend on the customer's wording.
    lesson: descriptions-decide#overlap
    facts: [exam.first-fix]

  - id: skip-or-pause-2
    points: [2.1.4, 2.1.8]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      `skip_delivery(week)` drops one box, and `pause_subscription(week)` stops boxes until further notice. Each has a one-line description. The system prompt advises "Offer a pause to customers who are going on holiday." You test 200 requests, half for each tool:

      | Request | Count | Wrong tool | Rejected |
      | --- | --- | --- | --- |
      | says "holiday" | 60 | 29 | 1 |
      | does not say it | 140 | 2 | 2 |

      Of the 31 wrong calls, 30 are pauses that should have been skips, each for a customer who had asked to miss one week. With the system prompt removed, the wrong calls fall to 3. What should you do first?
    key: [holiday]
    why:
      dates: >-
        Three rejections in 200 is a small matter. This would help if weeks arrived in a form that the
        service could not read.
      holiday: >-
        The errors follow one word, and go the way that the advice pushes. It should route on how long the
        customer is away.
      length: >-
        Short as they are, the descriptions get 138 of 140 right when the word is absent.
      single: >-
        Two clear contracts would become one vague one, and the prompt would still be pushing towards a
        pause.
    pivot: The errors follow one word and go in one direction.
    lesson: system-prompt-routing#keywords

  - id: skip-or-pause-3
    points: [2.1.2]
    frame: exam
    difficulty: 1
    scenario: meal-kits
    stem: |-
      `skip_delivery(week)` drops one box, and `pause_subscription(week)` stops boxes until further notice. Each has a one-line description. The system prompt advises "Offer a pause to customers who are going on holiday." You test 200 requests, half for each tool:

      | Request | Count | Wrong tool | Rejected |
      | --- | --- | --- | --- |
      | says "holiday" | 60 | 1 | 24 |
      | does not say it | 140 | 2 | 51 |

      The service's log for the rejected calls shows values such as "half term" and "the 14th". What should you do first?
    key: [dates]
    why:
      dates: >-
        The model passes on the customer's words because nothing shows the form that the service reads. A
        format and a sample cure that.
      holiday: >-
        The advice looks risky, but only one of those 60 requests went to the wrong tool.
      length: >-
        Three wrong choices in 200 shows that the tools are already told apart.
      single: >-
        The service already cannot read free text, and this would send it more.
    pivot: The right tool is chosen, and its argument is refused.
    lesson: descriptions-decide#anatomy
    facts: [api.tool.design]
