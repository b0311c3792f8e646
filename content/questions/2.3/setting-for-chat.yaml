reserve: true
options:
  always: The search tool by name, on all the requests
  any: >-
    `any`, on all the requests of each exchange
  auto: >-
    `auto`, on all the requests of each exchange
  named: The search tool by name, on the first request only

questions:
  - id: setting-for-chat-1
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
      any: With a single tool, this forces a search on every turn.
      auto: >-
        Whether to call depends on the message, and this is the one setting that leaves that to the model.
      named: >-
        Half of the exchanges would open with a pointless search. It suits a step that is always needed.
    pivot: Only some messages need the tool.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto]

  - id: setting-for-chat-2
    points: [2.3.8, 2.3.4]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: >-
      A small bot on the Messages API has `search_issues` and `create_issue`. Each exchange starts with a
      new bug report. The bot must search for duplicates before it does anything else, may then file an
      issue, and finishes by writing to the reporter. Which `tool_choice` fits?
    key: [named]
    why:
      always: The bot would search for ever.
      any: >-
        The first call could be `create_issue`, and the bot could never write its reply.
      auto: The bot could file an issue without having searched.
      named: >-
        The search is certain to come first, and the later requests are free to file and to reply.
    pivot: Every exchange must begin with the same tool.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the search tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
