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
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      A help bot on the Messages API holds `search_issues` and `create_issue`, and writes a reply at the end of each exchange. A colleague has seen it answer without searching, and wants that stopped. You sample the exchanges in which it did so:

      | Message | Count |
      | --- | --- |
      | "thanks, that's the one" | 41 |
      | "what does the second result mean?" | 37 |
      | "who is it assigned to?" (shown earlier) | 22 |
      | a new problem | 0 |

      The tracker allows the bot only a few hundred searches a day. Which `tool_choice` fits?
    key: [auto]
    why:
      always: >-
        No search would be skipped, but every response would be another one, so the bot could never write an
        answer.
      any: >-
        Every turn would have to be a search or a new issue, so the bot could never reply.
      auto: >-
        Whether to call depends on the message, and this is the one setting that leaves that to the model.
      named: >-
        Every exchange in the sample would open with a pointless search. It suits a step that is always
        needed.
    pivot: Only some messages need the tool.
    today: >-
      `auto` works as described. There is also a fourth setting, `none`, and several current models refuse
      `any` and named tools with a 400.
    lesson: tool-choice#modes
    facts: [api.tool-choice.auto, exam.modes, exam.force]

  - id: setting-for-chat-2
    points: [2.3.8, 2.3.4]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      A bot on the Messages API holds `search_issues` and `create_issue`, and writes a reply at the end of each exchange. Each exchange starts with a submitted bug form. A colleague has seen it act without searching, despite its instructions, and wants that stopped. You sample the exchanges in which it did so:

      | What it did | Count |
      | --- | --- |
      | filed an issue that was a duplicate | 58 |
      | filed an issue that was new | 30 |
      | replied "known issue" from memory | 12 |

      Which `tool_choice` fits?
    key: [named]
    why:
      always: >-
        The search would come first, but every later response would be a search too, so the bot could never
        file or reply.
      any: >-
        The first call could be `create_issue`, and the bot could never write its reply.
      auto: >-
        The bot could file an issue without having searched. It is right when only some messages need a
        search.
      named: >-
        The search is certain to come first, and the later requests are free to file and to reply.
    pivot: Every exchange must begin with the same tool.
    today: >-
      Several current models refuse forced choices with a 400. On those, offer only the search tool until it
      has run.
    lesson: forcing-a-step#force-then-release
    facts: [exam.force, api.tool-choice.tool]
