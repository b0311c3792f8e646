options:
  any-one: >-
    `any`, with parallel tool use disabled
  auto: >-
    `auto`, with no other field set
  auto-one: >-
    `auto`, with parallel tool use disabled
  none: >-
    `none`, with no other field set

questions:
  - id: calls-per-turn-1
    points: [2.3.4]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: >-
      The loop has reached its turn limit. You want one last response that sums up for the customer and
      cannot call anything, and you want to leave the `tools` array as it is. Which `tool_choice` fits?
    key: [none]
    why:
      any-one: >-
        This requires a call, so there could be no summary. It suits a step that needs exactly one.
      auto: >-
        It allows a summary, but the model may well go on calling tools.
      auto-one: >-
        It sounds restrictive, but still allows one call. It suits steps that must each see the last result.
      none: The definitions stay in the request, and the model can only write.
    pivot: No call is acceptable.
    lesson: tool-choice#none
    facts: [api.tool-choice.none]

  - id: calls-per-turn-2
    points: [2.3.4]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: >-
      The agent sometimes asks for `cancel_order` and `issue_refund` in one response, before it knows
      whether the cancellation worked. It should see each result before making another call, and still be
      able to reply in words. Which `tool_choice` fits?
    key: [auto-one]
    why:
      any-one: >-
        Each response would have to hold a call, so the agent could never just reply.
      auto: Several calls in one response are allowed by default.
      auto-one: >-
        With `disable_parallel_tool_use: true`, each response holds one call or none. That lets the model
        see the result. A refund that must never follow a failed cancellation also needs a check in code
        (task 1.4).
      none: >-
        It could make no calls at all. That suits a closing summary.
    pivot: At most one call is wanted, and text must stay possible.
    lesson: tool-choice#parallel
    facts: [api.tool-choice.auto]
    preset: two-at-once

  - id: calls-per-turn-3
    points: [2.3.9]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: >-
      A routing step, on a model that supports forcing, must put each message in exactly one queue by
      calling one of three tools. Messages that raise two subjects sometimes get two calls, and short ones
      sometimes get none. Which `tool_choice` fits?
    key: [any-one]
    why:
      any-one: >-
        `any` sets the minimum at one, and `disable_parallel_tool_use: true` sets the maximum.
      auto: >-
        This default allows both faults: several calls, or none. It suits a conversation.
      auto-one: This stops the double calls, but still allows none.
      none: >-
        With no calls, nothing would be routed. It suits a turn that has to be words.
    pivot: Exactly one call is wanted.
    lesson: tool-choice#parallel
    facts: [api.tool-choice.any]
