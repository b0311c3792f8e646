options:
  expand: >-
    Expand both tool descriptions with inputs, sample requests and when to use the other.
  prompt: >-
    Reword the system prompt so that it routes by what the passenger needs.
  roster: Divide the tools among specialist agents that each hold four or five.
  split: >-
    Replace the compensation tool with several tools that each have one contract.

questions:
  - id: misrouted-chats-1
    points: [2.1.1, 2.1.5]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      About a fifth of delay claims end badly. The agent has grown from five tools to nine, and its system prompt says "Be quick to give passengers their money back." You replay 200 claims, which should all reach `claim_compensation(booking_ref)`:

      | Set-up | Wrong tool | Wrong action |
      | --- | --- | --- |
      | production | 44 | 0 |
      | no system prompt | 43 | 0 |
      | only the original five | 45 | 0 |

      Nearly every wrong call goes to `refund_ticket`, one of the original five. What should you change first?
    key: [expand]
    why:
      expand: >-
        With the prompt and the roster cleared, what remains is two definitions that do not say how a refund
        differs from compensation for a delay.
      prompt: >-
        The sentence looks suspicious, but the misses are the same without it. Reword it when removing it
        helps.
      roster: >-
        Five tools do no better than nine, and the two look-alikes would probably end up with the same
        specialist.
      split: >-
        No call that reached the tool did the wrong thing. Splitting is for a tool that hides several jobs.
    pivot: >-
      The misses go to one tool, and survive both removing the prompt and shortening the list.
    lesson: descriptions-decide#overlap
    facts: [exam.first-fix, api.tool.design]
    lab: look-alike-tools

  - id: misrouted-chats-2
    points: [2.1.8, 2.1.4]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      About a fifth of delay claims end badly. The agent has grown from five tools to nine, and each description is two sentences long. You replay 200 claims, which should all reach `claim_compensation(booking_ref)`:

      | Set-up | Wrong tool | Wrong action |
      | --- | --- | --- |
      | production | 44 | 0 |
      | tools sent by themselves | 3 | 0 |
      | production, original five | 42 | 0 |

      Nearly every wrong call goes to `refund_ticket`, and comes from a passenger who wrote "money back". What should you change first?
    key: [prompt]
    why:
      expand: >-
        Short as they are, the descriptions route 197 of 200 by themselves. More detail would be the fix if
        the misses happened there too.
      prompt: >-
        The prompt is what production adds to the tools, and misses that cluster on one phrase point to an
        instruction that ties that phrase to refunds.
      roster: >-
        Going back to five tools changes almost nothing. Specialists help when accuracy falls as tools are
        added.
      split: >-
        No call that reached the tool did the wrong thing. Split when calls come back with the wrong kind of
        result.
    pivot: >-
      The same tools route correctly when sent without the production prompt.
    lesson: system-prompt-routing#diagnosis
    lab: keyword-rule

  - id: misrouted-chats-3
    points: [2.1.7]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      About a fifth of delay claims end badly. The agent has grown from five tools to nine, and its system prompt says "Be quick to give passengers their money back." You replay 200 claims, which should all reach `claim_compensation(request)`:

      | Set-up | Wrong tool | Wrong action |
      | --- | --- | --- |
      | production | 2 | 42 |
      | no system prompt | 2 | 43 |
      | only the original five | 1 | 42 |

      In a typical failure, the passenger asks what a delay is worth, and a claim is filed with no bank details. In another, asking after a claim files it again. What should you change first?
    key: [split]
    why:
      expand: >-
        Selection is already right, and prose cannot give one free-text field three different sets of
        required inputs. Descriptions are the fix when the wrong tool is picked.
      prompt: >-
        Routing is working; the fault comes after the tool has been chosen. Reword the prompt when an
        instruction pulls requests to the wrong tool.
      roster: >-
        A specialist would hold the same ambiguous tool, and the back end would still guess. Dividing is for
        a roster that is too long.
      split: >-
        Quoting, filing and checking have different inputs and outputs. As separate tools each can require
        what it needs, and nothing is left to guess.
    pivot: >-
      The right tool is chosen, but it hides three jobs behind one free-text input.
    today: >-
      Anthropic's documentation also advises grouping related operations behind an `action` parameter. That
      suits operations with one contract, and these have several.
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: misrouted-chats-4
    points: [2.3.1]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      About a fifth of delay claims end badly. The agent has grown from five tools to 21, and its system prompt says "Be quick to give passengers their money back." You replay 200 claims, which should all reach `claim_compensation(booking_ref)`:

      | Set-up | Wrong tool | Wrong action |
      | --- | --- | --- |
      | production | 44 | 0 |
      | no system prompt | 45 | 0 |
      | only the original five | 5 | 0 |

      The wrong calls are scattered over a dozen tools, and `refund_ticket`, one of the original five, takes four of them. What should you change first?
    key: [roster]
    why:
      expand: >-
        These two descriptions work among five tools, and the errors are not between one pair. Expanding
        helps when two particular tools swap calls.
      prompt: The sentence looks suspicious, but the misses are the same without it.
      roster: >-
        The one thing that moves the count is how many tools the model weighs. Smaller rosters, grouped by
        role, restore the conditions under which it chose well.
      split: >-
        No call that reached the tool did the wrong thing, and splitting would lengthen the list that is
        causing the trouble.
    pivot: >-
      Accuracy fell as the roster grew from 5 to 21, with errors spread widely.
    today: >-
      Anthropic's documentation now puts the decline at roughly 30 to 50 tools and offers tool search. The
      guide's figures are an example, so measure your own roster.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools
