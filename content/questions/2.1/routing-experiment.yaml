options:
  model: Replay the failing requests with a more capable model.
  no-prompt: Replay the failing requests with the system prompt removed.
  old-text: Replay the failing requests with last week's tool descriptions.
  pair-only: Replay the failing requests with only those two tools offered.

questions:
  - id: routing-experiment-1
    points: [2.1.8]
    frame: exam
    difficulty: 3
    scenario: pet-insurance
    stem: |-
      Since Friday, questions about a claim's progress have gone to `get_policy_terms` instead of `get_claim_status`. The tools array is byte for byte what it was a month ago. Friday's release came from the compliance team, who edit the agent's standing instructions.

      Which experiment tests the likeliest cause most directly?
    key: [no-prompt]
    why:
      model: >-
        A stronger model may follow a misleading instruction more faithfully still. Either result would
        leave the cause unknown.
      no-prompt: >-
        The prompt is the only input that changed. If routing recovers without it, you can then find the
        sentence that is responsible.
      old-text: >-
        Last week's descriptions are identical to today's, so the replay would tell you nothing.
      pair-only: >-
        The roster is the one that worked for a month. This test is useful when tools have been added.
    pivot: The instructions changed and the tools did not.
    lesson: system-prompt-routing#diagnosis
    lab: keyword-rule

  - id: routing-experiment-2
    points: [2.1.3]
    frame: exam
    difficulty: 3
    scenario: pet-insurance
    stem: |-
      Since Friday, questions about a claim's progress have gone to `get_policy_terms` instead of `get_claim_status`. The system prompt and the set of tool names are what they were a month ago. Friday's release cut the tools array from 2,100 tokens to 600, with no change to any schema.

      Which experiment tests the likeliest cause most directly?
    key: [old-text]
    why:
      model: >-
        A stronger model might guess better, which would mask the change without showing what it was.
      no-prompt: >-
        The prompt has not changed and worked until Friday. Remove it when it is the thing that moved.
      old-text: >-
        With names and schemas fixed, the saving came out of the descriptions, probably including what set
        these two apart. Restoring them tests exactly that.
      pair-only: >-
        No tools were added, and the two shortened descriptions would still be side by side. This isolates
        roster size.
    pivot: >-
      The same tools and schemas now take far fewer tokens, so their descriptions were cut.
    lesson: system-prompt-routing#checklist
    lab: look-alike-tools

  - id: routing-experiment-3
    points: [2.3.1]
    frame: exam
    difficulty: 3
    scenario: pet-insurance
    stem: |-
      Since Friday, questions about a claim's progress have gone to various wrong tools, most often `get_policy_terms`, instead of `get_claim_status`. The system prompt and both definitions are what they were a month ago. Friday's release connected two more back ends, taking the agent from 5 tools to 19.

      Which experiment tests the likeliest cause most directly?
    key: [pair-only]
    why:
      model: >-
        Any gain would not show whether the added tools are to blame, and the model is not what changed.
      no-prompt: >-
        The same prompt routed well with five tools. It is the suspect after a prompt edit.
      old-text: >-
        Neither description has changed, so this replays the same failure. It suits a release that rewrote
        them.
      pair-only: >-
        If the model chooses correctly between the two alone, their definitions are sound and the longer
        list is to blame.
    pivot: Fourteen tools were added and nothing else changed.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools
