reserve: true
options:
  expand: >-
    Rewrite both descriptions with sample requests and the boundary between them.
  merge: Fold the two tools into one that decides internally where to look.
  prompt: Compare the agent's standing instructions with the failing requests.
  router: >-
    Put a classifier ahead of the agent to choose the tool for each request.

questions:
  - id: triage-agent-1
    points: [2.1.8, 2.1.4]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The triage agent has `get_service_logs` and `get_payment_trace`, which return quite different records. Engineers complain that questions about logs go to the payment trace, and you notice that many of those mention a "failure", as most alerts do. A colleague rewrote both descriptions a fortnight ago. You run the labelled set:

      | Set-up | Old text | New text |
      | --- | --- | --- |
      | tools alone | 61% | 98% |
      | deployed agent | 58% | 74% |

      The release is on Thursday, and a second colleague has a routing model ready to train. What is the best next step?
    key: [prompt]
    why:
      expand: >-
        This is the right first move, and it has been made. At 98% in isolation, the descriptions have
        little left to give.
      merge: >-
        The two jobs are distinct and well separated. Merging would hide the decision without explaining the
        misses.
      prompt: >-
        The descriptions pass on their own, so the remaining pull comes from something that deployment adds.
        A shared word in the misses suggests a keyword rule.
      router: >-
        That adds a component to maintain while the cause stays in place, and the model can already make
        this choice.
    pivot: The descriptions have been fixed and pass when tested alone.
    lesson: system-prompt-routing#diagnosis
    facts: [exam.first-fix]

  - id: triage-agent-2
    points: [2.1.1, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: |-
      The triage agent has `get_service_logs` and `get_payment_trace`, which return quite different records. Engineers complain that questions about logs go to the payment trace, and you notice that many of those mention a "failure", as most alerts do. A colleague rewrote both descriptions a fortnight ago, changing "Gets data" to "Gets diagnostic data" and "Gets debugging data". You run the labelled set:

      | Set-up | Old text | New text |
      | --- | --- | --- |
      | tools alone | 57% | 61% |
      | deployed agent | 58% | 60% |

      A second colleague has a routing model ready to train. What is the best next step?
    key: [expand]
    why:
      expand: >-
        The definitions fail unaided, and say nothing that separates the tools. This is the cheapest fix,
        and it is at the cause.
      merge: >-
        The jobs are distinct. Merging is a larger change than the evidence calls for.
      prompt: >-
        The shared word is a false lead, because the score is the same with no instructions at all.
      router: >-
        A classifier is a lot to build before the model has been told what each tool is for.
    pivot: The tools do just as badly with no system prompt.
    lesson: descriptions-decide#overlap
    facts: [exam.first-fix]
