options:
  business: As a policy refusal, not retryable, with wording for the customer
  permission: As a permission failure, not retryable, saying who can act
  transient: As a transient failure, retryable, saying how long to wait
  validation: As a validation failure, saying which value to correct

questions:
  - id: refund-failure-1
    points: [2.2.2, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed", and the agent hands each one to a supervisor. You are giving each case its own error. The card processor uses its status codes loosely, so you are working from the whole log entry:

      ```text
      order=OH-88213 paid=240.00 refund=240.00
      returned day 12 of 30, condition good
      caller=agent, refund limit 500.00
      processor: 403 "Refunds are not allowed during settlement (02:00 to 02:05)"
      no money moved
      ```

      How should the tool report this case?
    key: [transient]
    why:
      business: >-
        "Not allowed" sounds like a rule, but it lasts five minutes. The customer would be told no when the
        answer is "shortly".
      permission: >-
        The status is 403, but the amount is within the agent's limit, and a supervisor would meet the same
        window.
      transient: >-
        The same call will work once settlement ends, and no money moved, so repeating it is safe. The wait
        stops the agent from retrying too soon.
      validation: >-
        The amount matches what was paid. Sending the agent to change it would corrupt a good request.
    pivot: >-
      The refusal lasts five minutes, and nothing is wrong with the request.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#categories
    facts: [exam.categories, exam.error-fields]
    lab: error-categories
    preset: question-refund-failure

  - id: refund-failure-2
    points: [2.2.2, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed", and the agent hands each one to a supervisor. You are giving each case its own error. The card processor uses its status codes loosely, so you are working from the whole log entry:

      ```text
      order=OH-88213 paid=240.00 refund=24000
      returned day 12 of 30, condition good
      caller=agent, refund limit 500.00
      processor: 500 "Could not complete. Amounts are in pounds. Please try again."
      no money moved
      ```

      How should the tool report this case?
    key: [validation]
    why:
      business: >-
        The refund may be perfectly allowable. Calling it a refusal would turn the customer away over a
        formatting slip.
      permission: >-
        The figure is over the agent's limit only because it is in pence. Nobody should refund £24,000 on
        this order.
      transient: >-
        The processor says 500 and "try again", but the same figure would fail for ever. That label is for
        outages and timeouts.
      validation: >-
        The agent can repair this itself once it knows the field and the expected form.
    pivot: The amount was sent in pence.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#categories
    facts: [exam.categories, myth.validation, exam.error-fields]
    lab: error-categories
    preset: question-refund-failure

  - id: refund-failure-3
    points: [2.2.6, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed", and the agent hands each one to a supervisor. You are giving each case its own error. The card processor uses its status codes loosely, so you are working from the whole log entry:

      ```text
      order=OH-88213 paid=240.00 refund=240.00
      made to measure, condition good
      caller=agent, refund limit 500.00
      processor: 400 "Invalid request: merchant terms 7.2 exclude bespoke goods for all users"
      no money moved
      ```

      How should the tool report this case?
    key: [business]
    why:
      business: >-
        The agent needs to know that this is final, and to have an accurate explanation that it can pass on.
      permission: >-
        The terms apply to all users, so sending the case to a supervisor raises false hope. That fits a
        refund that a different role may make.
      transient: >-
        The system worked and gave its answer. Retrying would only make the customer wait for the same one.
      validation: >-
        The processor says "invalid", but the values are correct. Inviting a correction encourages the agent
        to try other amounts to get round the rule.
    pivot: A rule forbids the refund, whoever asks.
    today: >-
      No standard names these categories, and MCP defines only `isError`. The guide's own list of
      `errorCategory` values omits business errors, which it marks `retriable: false`.
    lesson: error-categories#business
    facts: [exam.categories, myth.business, exam.error-fields]
    lab: error-categories
    preset: question-refund-failure

  - id: refund-failure-4
    points: [2.2.2]
    frame: exam
    difficulty: 3
    scenario: furniture-returns
    stem: |-
      `issue_refund` reports every failure as "Refund failed", and the agent tells the customer to write in. You are giving each case its own error. The card processor uses its status codes loosely, so you are working from the whole log entry:

      ```text
      order=OH-88213 paid=940.00 refund=940.00
      returned day 12 of 30, condition good
      caller=agent, refund limit 500.00
        (supervisors 5,000.00)
      processor: 422 "Amount out of range"
      no money moved
      ```

      How should the tool report this case?
    key: [permission]
    why:
      business: >-
        The customer is eligible, so telling them that policy forbids the refund would be false. A ceiling
        on refunds can fairly be called a business rule, as in the guide's task 1.5, but there too the case
        goes on to a person. Go by the recovery that is offered, and not by the label alone.
      permission: >-
        The action is legitimate and needs someone with the right role. Saying so lets the agent hand the
        case on.
      transient: >-
        The agent's limit will be the same in a minute. Retrying suits faults that clear by themselves.
      validation: >-
        The amount is what the customer is owed. Telling the agent to correct it invites a short refund, or
        two that dodge the limit.
    pivot: The refund is allowed, but this caller may not make it.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#categories
    facts: [exam.categories, exam.error-fields]
    lab: error-categories
    preset: question-refund-failure
