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
    difficulty: 1
    scenario: rail-tickets
    stem: |-
      In 22% of delay claims the agent calls `refund_ticket` when it should call `claim_compensation`. It has five tools, and its system prompt covers only tone.

      ```text
      refund_ticket(booking_ref)
        "Returns money for a ticket."
      claim_compensation(booking_ref)
        "Returns money for a journey."
      ```

      What should you change first?
    key: [expand]
    why:
      expand: >-
        The model chooses from the definitions, and these two say almost the same thing. Stating that one is
        for unused tickets and the other for delayed journeys gives it something to choose on.
      prompt: >-
        A prompt about tone does no routing, so there is nothing in it to correct. Look there when good
        descriptions are being overridden.
      roster: >-
        Five tools is already a small roster, and the two look-alikes would probably end up with the same
        specialist. Dividing helps when the list is long.
      split: >-
        `claim_compensation` already does one job with one input. Splitting is for a tool that hides several
        jobs.
    pivot: Each description is one near-identical line.
    lesson: descriptions-decide#overlap
    facts: [exam.first-fix, api.tool.design]
    lab: look-alike-tools

  - id: misrouted-chats-2
    points: [2.1.8, 2.1.4]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      In 22% of delay claims the agent calls `refund_ticket` when it should call `claim_compensation`. It has five single-purpose tools, each described in full with its boundary. The same requests route correctly in a test harness that sends the tools alone. In production, nearly every miss contains the words "money back".

      What should you change first?
    key: [prompt]
    why:
      expand: >-
        The harness shows that the descriptions are enough on their own. More detail would be the fix if the
        misses happened there too.
      prompt: >-
        The prompt is what production adds to the harness, and misses that cluster on one phrase point to an
        instruction that ties that phrase to refunds.
      roster: >-
        The same five tools route well in the harness, so their number is not the cause. Specialists help
        when accuracy falls as tools are added.
      split: >-
        The tools are already single-purpose, and work when tested alone. Split when one tool's calls come
        back with the wrong kind of result.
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
      The agent has five tools and picks `claim_compensation` whenever it should, yet 22% of those calls do the wrong thing. The tool takes one free-text `request`, from which the back end guesses whether to quote an amount, file a claim or report a claim's status. Each needs different details and returns different fields.

      What should you change first?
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
    lesson: split-or-merge#split
    facts: [exam.split]
    lab: split-a-tool

  - id: misrouted-chats-4
    points: [2.3.1]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      Delay claims reached the right tool 97% of the time when the agent had five tools. It now has 21, covering parking, catering, lost property and more, and the figure is 78%. Every tool has one job and a full, distinct description. The system prompt is unchanged, and the wrong calls are scattered over a dozen tools.

      What should you change first?
    key: [roster]
    why:
      expand: >-
        The descriptions are already full, and the errors are not between one pair. Expanding helps when two
        particular tools swap calls.
      prompt: >-
        The same prompt gave 97% before. It would be the suspect if the misses began with a prompt edit or
        shared a keyword.
      roster: >-
        The only thing that changed is how many tools the model weighs on each turn. Smaller rosters,
        grouped by role, restore the conditions under which it chose well.
      split: >-
        Each tool already has one job, and splitting would lengthen the list that is causing the trouble.
    pivot: >-
      Accuracy fell as the roster grew from 5 to 21, with errors spread widely.
    today: >-
      Anthropic's documentation now puts the decline at roughly 30 to 50 tools and offers tool search. The
      guide's figures are an example, so measure your own roster.
    lesson: roster-size#count
    facts: [exam.count]
    lab: eighteen-tools
