reserve: true
options:
  always: The search tool by name, on all the requests of each exchange
  any: >-
    `any`, with the tool's description saying when a search is useful
  auto: >-
    `auto`, with the tool's description saying when a search is useful
  named: The search tool by name, on the first request of each exchange

questions:
  - id: setting-for-chat
    points: [2.3.4]
    frame: exam
    difficulty: 1
    scenario: library-catalogue
    stem: >-
      A small help bot on the Messages API has one tool, `search_issues`. About half of its messages need a
      search. The rest are thanks, or follow-up questions about results that are already in the
      conversation. Which `tool_choice` fits?
    key: [auto]
    why:
      always: The bot could never write an answer.
      any: >-
        With a single tool, this forces a search on every turn, whatever the description says.
      auto: >-
        Whether to call depends on the message, and this is the one setting that leaves that to the model.
      named: >-
        Half of the exchanges would open with a pointless search. It suits a step that is always needed.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto]
