reserve: true
options:
  batch: Have it save its billing questions until the end of the chat.
  billing: Give it the billing specialist's tools, so that it can finish alone.
  combine: Combine it with the billing specialist into a single agent.
  route: Leave disputed charges to reach billing through the coordinator.
  status: Give it a read-only tool that says whether a week's payment cleared.

questions:
  - id: delivery-specialist
    points: [2.3.7, 2.3.3]
    frame: exam
    difficulty: 2
    scenario: meal-kits
    stem: >-
      The delivery specialist has four tools, and the billing specialist has seven. In 60% of missing-box
      chats, the delivery specialist cannot proceed until it knows whether that week's payment went through,
      and asking costs 20 seconds. In 2% it uncovers a disputed charge that needs investigating. How should
      you handle the delivery specialist? Select two.
    key: [route, status]
    why:
      batch: It cannot proceed without the answer, so the question cannot wait.
      billing: >-
        Seven more tools, refunds among them, is far more than a yes or no requires.
      combine: >-
        An agent with eleven tools and two roles gives up the benefit of specialising.
      route: >-
        The rare, complex case belongs with the specialist, and its round trip costs little overall.
      status: >-
        The frequent need is one simple fact, and a narrow tool supplies it without any power over money.
    lesson: scoped-tools#cross-role
