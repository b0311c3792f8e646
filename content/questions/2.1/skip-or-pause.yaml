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
    stem: >-
      `skip_delivery` drops one box, and `pause_subscription` stops boxes until further notice. Both are
      described as "Stops upcoming deliveries." Calls are accepted, but about 40% go to the wrong one, in
      both directions, whatever words the customer uses. What should you do first?
    key: [length]
    why:
      dates: >-
        The calls are accepted, so their arguments are fine. Formats are the fix for rejected calls.
      holiday: >-
        A keyword would skew only the requests that contain it, and in one direction. These errors are
        independent of wording.
      length: >-
        Duration is the whole difference between the tools, and neither description mentions it.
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
    stem: >-
      `skip_delivery` drops one box, and `pause_subscription` stops boxes until further notice. Their
      descriptions say so. "I'm away next week" gets a skip, as it should. "I'm on holiday next week" gets a
      pause, unless you send it with the tools and nothing else. What should you do first?
    key: [holiday]
    why:
      dates: >-
        No call is being rejected. This would help if weeks arrived in a form that the service could not
        read.
      holiday: >-
        Two requests with the same meaning part ways on one word, and only under the prompt. The advice
        should route on how long the customer is away.
      length: >-
        The descriptions already give the duration, and they work when sent alone.
      single: >-
        Two clear contracts would become one vague one, and the prompt would still be pushing towards a
        pause.
    pivot: One word flips the choice, and only when the system prompt is present.
    lesson: system-prompt-routing#keywords
