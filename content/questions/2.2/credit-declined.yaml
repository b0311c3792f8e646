reserve: true
options:
  final: >-
    Not retryable, with the policy stated in words that a subscriber can be given
  fix: >-
    A validation failure, with the field at fault and the values that it allows
  later: Retryable, with the time after which the same request will be accepted
  staff: A permission failure, with the team that has authority to do it

questions:
  - id: credit-declined-1
    points: [2.2.6]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      Subscribers complain that the agent "keeps them hanging on" when they ask to swap a recipe. `swap_recipe` answers every failure with "Unavailable". The subscription system's log for a typical case reads:

      ```text
      Tue 13:04:10  swap R-2210 -> R-1874, box 5521
        recipe on menu: yes  in stock: yes
        caller: support-agent  may edit orders: yes
        order locked since Tue 12:00 (weekly cut-off)
        lock ends: on delivery
      ```

      The subscriber's next box is open for changes. How should the tool report this failure?
    key: [final]
    why:
      final: >-
        The system is working and the answer is no. The agent needs to stop and to explain the cut-off
        accurately.
      fix: >-
        The request is well formed, and no other recipe would be accepted either.
      later: >-
        The lock does end, but only when the box has arrived and there is nothing to swap. That report fits
        a brief lock.
      staff: >-
        The agent already has the right to edit orders. The cut-off binds the care team too, so a handover
        would only delay the same answer.
    pivot: The cut-off is a rule, and it will not lift for this box.
    today: >-
      No standard names these categories, and MCP defines only `isError`. The guide's own list of
      `errorCategory` values omits business errors, which it marks `retriable: false`.
    lesson: error-categories#business
    facts: [exam.categories, myth.business, exam.error-fields]

  - id: credit-declined-2
    points: [2.2.4, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: |-
      Subscribers complain that the agent turns them down when they ask to swap a recipe. `swap_recipe` answers every failure with "Not permitted". The subscription system's log for a typical case reads:

      ```text
      Sun 13:04:10  swap R-2210 -> R-1874, box 5521
        recipe on menu: yes  in stock: yes
        caller: support-agent  may edit orders: yes
        order locked since Sun 13:03 (stock policy 4)
        lock ends: Sun 13:05
      ```

      The weekly cut-off is at noon on Tuesday. How should the tool report this failure?
    key: [later]
    why:
      final: >-
        The log cites a policy, but the condition is temporary. The subscriber would be refused something
        that they can have.
      fix: >-
        No argument is wrong, so the agent would be changing a choice that the subscriber made.
      later: >-
        The unchanged request will succeed shortly, and the delay tells the agent when.
      staff: >-
        No extra authority is needed. The lock would be gone before anyone picked up the case.
    pivot: The lock lifts by itself within a minute, well before the cut-off.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#retryable
    facts: [exam.categories, exam.error-fields]
