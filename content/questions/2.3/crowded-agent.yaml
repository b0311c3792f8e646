options:
  examples: >-
    Keep one agent and all its tools, and add routing examples to its prompt.
  intent: >-
    Create specialists for billing, faults and packages, each with its own tools.
  pair: Keep one agent and all its tools, and sharpen two of the descriptions.
  prune: Keep one agent, and drop the tools that its job does not call for.

questions:
  - id: crowded-agent-1
    points: [2.3.1, 2.3.5]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The agent has 17 well-described tools and picks wrongly in 19% of turns, with no pair standing out. All 17 are needed regularly. A typical chat stays on one subject and uses four or five of them.

      What is the most effective change?
    key: [intent]
    why:
      examples: >-
        Examples for 17 tools would lengthen every request and leave the same wide choice on each turn.
      intent: >-
        Every capability is kept, while each agent chooses among a handful that belong together.
      pair: >-
        The errors are spread across the list, so mending two descriptions would touch few of them.
      prune: There is nothing to drop without losing something that customers need.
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
      The agent has 17 well-described tools and picks wrongly in 19% of turns. Five of them cover everything that it is meant to do. The other twelve came with a shared network-operations server, and nearly every wrong call is to one of those.

      What is the most effective change?
    key: [prune]
    why:
      examples: >-
        This spends tokens teaching the model to avoid tools that could simply be removed.
      intent: >-
        Five tools do not need three agents and a coordinator. Specialists are for a long list that is all
        in use.
      pair: >-
        The wrong calls go to a dozen tools that should not be on offer, however well they are described.
      prune: >-
        Removing the twelve takes away the wrong choices and leaves a small roster, with no new parts.
    pivot: Twelve of the tools have no part in the agent's job.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools

  - id: crowded-agent-3
    points: [2.1.3, 2.3.1]
    frame: exam
    difficulty: 3
    scenario: broadband-desk
    stem: |-
      The agent has nine tools, all needed, and picks wrongly in 11% of turns. Almost every wrong call is `apply_credit` in place of `refund_payment`, or the reverse. Offered just those two, it confuses them as often.

      What is the most effective change?
    key: [pair]
    why:
      examples: >-
        Examples may help a little, but they work round two definitions that should be fixed first.
      intent: >-
        Both tools would go to the billing specialist, and the test shows that a short list does not help.
      pair: >-
        The number of tools has been ruled out. What remains is two definitions that do not say how they
        differ.
      prune: >-
        All nine are needed, and the confusion survives even with seven of them gone.
    pivot: >-
      The errors are confined to one pair, and persist when the roster is tiny.
    lesson: system-prompt-routing#diagnosis
    facts: [exam.first-fix, myth.eight]
    lab: look-alike-tools
