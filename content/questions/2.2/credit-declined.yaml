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
    stem: >-
      A subscriber asks to swap a recipe. `swap_recipe` declines because the weekly cut-off passed an hour
      ago and the box has been sealed; nobody can alter it now. At present the tool says "Unavailable, try
      later", and the agent keeps trying. How should the failure be reported?
    key: [final]
    why:
      final: >-
        The system is working and the answer is no. The agent needs to stop and to explain the cut-off
        accurately.
      fix: >-
        The request is well formed, and no other recipe would be accepted either.
      later: No later time exists for this box. That report fits a temporary lock.
      staff: >-
        The care team cannot open a sealed box, so a handover would only delay the same answer.
    pivot: The cut-off is a rule, and it will not lift for this box.
    lesson: error-categories#business
    facts: [exam.categories, myth.business]

  - id: credit-declined-2
    points: [2.2.4, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      A subscriber asks to swap a recipe, two days before the cut-off. `swap_recipe` declines because orders
      are frozen for the 90 seconds that a stock count takes. At present the tool says "Swaps are not
      permitted", and the agent tells the subscriber so. How should the failure be reported?
    key: [later]
    why:
      final: >-
        It is worded like a rule, but it is a passing condition. The subscriber would be refused something
        that they can have.
      fix: >-
        No argument is wrong, so the agent would be changing a choice that the subscriber made.
      later: >-
        The unchanged request will succeed shortly, and the delay tells the agent when.
      staff: >-
        No extra authority is needed. The count would be over before anyone picked up the case.
    pivot: The freeze lifts by itself in 90 seconds.
    lesson: error-categories#retryable
    facts: [exam.categories]
