options:
  model: Replay the failing requests with a more capable model.
  no-prompt: Replay the failing requests with the system prompt removed.
  old-text: Replay the failing requests with every tool, in its earlier wording.
  pair-only: Replay the failing requests with only those two tools offered.

questions:
  - id: routing-experiment-1
    points: [2.1.8]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      Since Friday's release, many questions about a claim's progress have gone to `get_policy_terms` instead of `get_claim_status`. Four teams contributed to the release, and its notes say only "tidy-up". You compare the requests that were logged on either side of it:

      | Measure | Last week | This week |
      | --- | --- | --- |
      | model | same | same |
      | tools | 6 | 6 |
      | tokens in tools | 2,100 | 2,094 |
      | tokens in system | 640 | 910 |
      | messages per chat | 7.1 | 7.4 |

      Which experiment tests the likeliest cause most directly?
    key: [no-prompt]
    why:
      model: >-
        A stronger model may follow a misleading instruction more faithfully still. Either result would
        leave the cause unknown.
      no-prompt: >-
        The prompt grew by over 40% while the rest stood still. If routing recovers without it, you can then
        find the sentence that is responsible.
      old-text: >-
        Six tokens in 2,100 is a trivial edit beside 270 new tokens of instructions. Try it second.
      pair-only: >-
        There are six tools, as there were when routing worked. This test is useful when tools have been
        added.
    pivot: The instructions grew, and the tools hardly changed.
    lesson: system-prompt-routing#diagnosis
    lab: keyword-rule

  - id: routing-experiment-2
    points: [2.1.3]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      Since Friday's release, many questions about a claim's progress have gone to `get_policy_terms` instead of `get_claim_status`. Four teams contributed to the release, and its notes say only "tidy-up". You compare the requests that were logged on either side of it:

      | Measure | Last week | This week |
      | --- | --- | --- |
      | model | same | same |
      | tools | 6 | 6 |
      | tokens in tools | 2,100 | 600 |
      | of which, schemas | 480 | 480 |
      | tokens in system | 640 | 644 |

      Which experiment tests the likeliest cause most directly?
    key: [old-text]
    why:
      model: >-
        A stronger model might guess better, which would mask the change without showing what it was.
      no-prompt: >-
        The prompt has changed by four tokens, while the descriptions lost 1,500. Remove it when it is the
        thing that moved.
      old-text: >-
        With names and schemas fixed, the saving came out of the descriptions, probably including what set
        these two apart. Restoring them tests exactly that.
      pair-only: >-
        No tools were added, and the two shortened descriptions would still be side by side. This isolates
        roster size.
    pivot: >-
      The same tools and schemas now take far fewer tokens, so their descriptions were cut.
    lesson: system-prompt-routing#diagnosis
    lab: look-alike-tools

  - id: routing-experiment-3
    points: [2.3.1]
    frame: exam
    difficulty: 3
    scenario: pet-insurance
    stem: |-
      Since Friday's release, many questions about a claim's progress have missed `get_claim_status`, going most often to `get_policy_terms`. Four teams contributed to the release, and its notes say only "tidy-up". You compare the requests that were logged on either side of it:

      | Measure | Last week | This week |
      | --- | --- | --- |
      | model | same | same |
      | tokens in tools | 1,750 | 6,650 |
      | tokens per tool | 350 | 350 |
      | tokens in these two tools | 710 | 710 |
      | tokens in system | 640 | 644 |

      Which experiment tests the likeliest cause most directly?
    key: [pair-only]
    why:
      model: >-
        Any gain would not show whether the added tools are to blame, and the model is not what changed.
      no-prompt: >-
        The prompt has changed by four tokens, while the roster has nearly quadrupled. It is the suspect
        after a real edit.
      old-text: >-
        The two definitions are the size that they were, so nothing suggests a rewrite. This suits a release
        that cut them.
      pair-only: >-
        At 350 tokens each, five tools have become 19. If the model chooses correctly between the two alone,
        the longer list is to blame.
    pivot: The token counts show that fourteen tools were added.
    today: >-
      The guide's contrast of 18 tools with 4 or 5 is an illustration. Current documentation puts the
      decline at roughly 30 to 50 tools, so measure your own roster.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools
