options:
  examples: >-
    Keep one agent and all its tools, and add routing examples to its prompt.
  intent: >-
    Create specialists for billing, faults and packages, each with its own tools.
  pair: Keep one agent and all its tools, and sharpen two of the descriptions.
  prune: Keep one agent, and drop the tools that are seldom the right choice.

questions:
  - id: crowded-agent-1
    points: [2.3.1, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The agent has 17 tools, for billing, faults and packages, and picks wrongly in 19% of turns. You label a month of chats with the tools that they should have used:

      | Measure | Value |
      | --- | --- |
      | tools needed by 3% of chats or more | 17 |
      | tools needed in one chat (median) | 4 |
      | chats that span two subjects | 6% |
      | errors due to the commonest mix-up | 7% |
      | error rate, offered one subject's tools | 3% |

      Each description is a paragraph long, and the system prompt is 900 tokens. What is the most effective change?
    key: [intent]
    why:
      examples: >-
        Examples for 17 tools would lengthen every request and leave the same wide choice on each turn.
        Examples suit a few borderline choices within a sound roster (task 4.2).
      intent: >-
        Every capability is kept, while each agent chooses among a handful that belong together.
      pair: >-
        The errors are spread across the list, so mending two descriptions would touch few of them.
      prune: >-
        Even the least used tool is needed in 3% of chats, so there is nothing to drop.
    pivot: All the tools are needed, but any one chat needs only a few.
    today: >-
      The guide's contrast of 18 tools with 4 or 5 is an illustration. Current documentation puts the
      decline later, and offers tool search as another remedy.
    lesson: roster-size#specialists
    facts: [exam.count]
    lab: eighteen-tools

  - id: crowded-agent-2
    points: [2.3.5, 2.3.1]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The agent has 17 tools, for billing, faults and packages, and picks wrongly in 19% of turns. You label a month of chats with the tools that they should have used:

      | Measure | Value |
      | --- | --- |
      | tools needed by 3% of chats or more | 5 |
      | tools needed by no chat | 12 |
      | tools needed in one chat (median) | 3 |
      | chats that span two subjects | 40% |
      | errors due to the commonest mix-up | 9% |
      | error rate, offered the top five tools | 2% |

      Each description is a paragraph long, and the system prompt is 900 tokens. What is the most effective change?
    key: [prune]
    why:
      examples: >-
        This spends tokens teaching the model to avoid tools that could simply be removed.
      intent: >-
        Five tools do not need three agents and a coordinator. Specialists are for a long list that is all
        in use.
      pair: >-
        No pair accounts for even a tenth of the errors, and most of the tools should not be on offer at
        all.
      prune: >-
        Removing the twelve takes away the wrong choices and leaves a small roster, with no new parts.
    pivot: Twelve of the tools have no part in the agent's job.
    today: >-
      The guide's contrast of 18 tools with 4 or 5 is an illustration. Current documentation puts the
      decline at roughly 30 to 50 tools, so measure your own roster.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools

  - id: crowded-agent-3
    points: [2.1.3, 2.3.1]
    frame: exam
    difficulty: 3
    scenario: broadband-desk
    stem: |-
      The agent has 17 tools, for billing, faults and packages, and picks wrongly in 11% of turns. You label a month of chats with the tools that they should have used:

      | Measure | Value |
      | --- | --- |
      | tools needed by 3% of chats or more | 17 |
      | tools needed in one chat (median) | 4 |
      | chats that span two subjects | 6% |
      | errors due to the commonest mix-up | 88% |
      | error rate, offered one subject's tools | 10% |

      That mix-up is between `apply_credit` and `refund_payment`. Each description is a sentence long, and the system prompt is 900 tokens. What is the most effective change?
    key: [pair]
    why:
      examples: >-
        Examples may help a little, but they work round two definitions that should be fixed first. They
        come into their own for borderline requests, once the definitions are sound (task 4.2).
      intent: >-
        Both tools would go to the billing specialist, and the test shows that a short list does not help.
      pair: >-
        The number of tools has been ruled out. What remains is two definitions that do not say how they
        differ.
      prune: All 17 are needed, and the confusion survives a much shorter list.
    pivot: >-
      The errors are confined to one pair, and persist when the roster is small.
    lesson: system-prompt-routing#diagnosis
    facts: [exam.first-fix, myth.eight]
    lab: look-alike-tools
