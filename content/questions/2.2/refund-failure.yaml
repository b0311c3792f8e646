options:
  business: >-
    Mark it a policy refusal, not retryable, with wording for the customer.
  permission: Mark it a permission failure, not retryable, and say who can act.
  transient: Mark it transient and retryable, and say how long to wait.
  validation: Mark it a validation failure, and say which value to correct.

questions:
  - id: refund-failure-1
    points: [2.2.2, 2.2.4]
    frame: exam
    difficulty: 1
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed." You are giving each case its own error. In this one, the log reads:

      ```text
      order=OH-88213 amount=240.00
      processor: 503, maintenance until 02:15
      no charge or refund was recorded
      ```

      How should the tool report it?
    key: [transient]
    why:
      business: >-
        No rule has refused this refund, and the customer would be told no when the answer is "shortly".
      permission: >-
        The agent's authority is not in question. This fits a refund that someone else has to make.
      transient: >-
        The same call will work once maintenance ends, and nothing was recorded, so repeating it is safe.
        The wait stops the agent from retrying too soon.
      validation: >-
        The order and amount were never examined. Sending the agent to change them would corrupt a good
        request.
    pivot: >-
      The processor is briefly unavailable and nothing is wrong with the request.
    lesson: error-categories#categories
    facts: [exam.categories]
    lab: error-categories

  - id: refund-failure-2
    points: [2.2.2, 2.2.5]
    frame: exam
    difficulty: 1
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed." You are giving each case its own error. In this one, the log reads:

      ```text
      order=OH-88213 amount="two hundred and forty"
      amount: expected a decimal number
      no charge or refund was recorded
      ```

      How should the tool report it?
    key: [validation]
    why:
      business: >-
        The refund may be perfectly allowable. Calling it a refusal would turn the customer away over a
        formatting slip.
      permission: >-
        Nobody with more authority is needed, and they would hit the same parser.
      transient: >-
        Waiting will not turn words into a number, so the same call would fail for ever. That label is for
        outages and timeouts.
      validation: >-
        The agent can repair this itself once it knows the field and the expected form.
    pivot: An argument is malformed.
    lesson: error-categories#categories
    facts: [exam.categories, myth.validation]
    lab: error-categories

  - id: refund-failure-3
    points: [2.2.6, 2.2.2]
    frame: exam
    difficulty: 1
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed." You are giving each case its own error. In this one, the log reads:

      ```text
      order=OH-88213 amount=240.00
      item is made to measure and undamaged
      terms 7.2: not refundable, no override
      ```

      How should the tool report it?
    key: [business]
    why:
      business: >-
        The agent needs to know that this is final, and to have an accurate explanation that it can pass on.
      permission: >-
        There is no override, so sending the case to a supervisor raises false hope. That fits a refund that
        a different role may make.
      transient: >-
        The system worked and gave its answer. Retrying would only make the customer wait for the same one.
      validation: >-
        The values are correct. Inviting a correction encourages the agent to try other amounts to get round
        the rule.
    pivot: A rule forbids the refund, whoever asks.
    lesson: error-categories#business
    facts: [exam.categories, myth.business]
    lab: error-categories

  - id: refund-failure-4
    points: [2.2.2]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed." You are giving each case its own error. In this one, the log reads:

      ```text
      order=OH-88213 amount=240.00 eligible=true
      paid by finance agreement
      403: caller lacks role finance_refunds
      ```

      How should the tool report it?
    key: [permission]
    why:
      business: >-
        The customer is eligible, so telling them that policy forbids the refund would be false.
      permission: >-
        The action is legitimate and needs someone with the right role. Saying so lets the agent hand the
        case on.
      transient: >-
        The agent's role will be the same in a minute. Retrying suits faults that clear by themselves.
      validation: >-
        No change of argument grants a role, and the request is correct as it stands.
    pivot: The refund is allowed, but this caller may not make it.
    lesson: error-categories#categories
    facts: [exam.categories]
    lab: error-categories
