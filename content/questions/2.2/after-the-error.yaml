options:
  amend: Send the call again with a changed argument.
  explain: Tell the passenger that it cannot be done, and why.
  handover: Pass the request to an adviser to carry out.
  same: Send the same call again after a short pause.

questions:
  - id: after-the-error-1
    points: [2.2.4]
    frame: exam
    difficulty: 1
    scenario: rail-tickets
    stem: |-
      A passenger with a Saver fare, booked through her employer, asks to move from the 16:10 to the 17:40. It is 15:52, lines are disrupted, and the queue for an adviser is 25 minutes. The agent's first call returns `isError: true`:

      ```text
      change_booking(ref: "WX4471", origin: "WXC",
          train: "17:40")

      {"errorCategory": "transient",
       "isRetryable": true,
       "message": "Could not hold a seat on the 17:40: inventory is locked. Booking unchanged."}
      ```

      The timetable also shows an 18:10. What should a well-designed agent do next?
    key: [same]
    why:
      amend: >-
        The 17:40 has not been reported as full. Trying the 18:10 could book a train that the passenger did
        not ask for.
      explain: >-
        The change can very likely be made in a moment. Explaining is for a final refusal.
      handover: >-
        One busy signal does not need a person. Hand over if a few attempts all fail.
      same: >-
        The request was sound and had no effect, and the tool says that another attempt can work.
    pivot: The failure is transient, and this was the first attempt.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories

  - id: after-the-error-2
    points: [2.2.5, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A passenger with a Saver fare, booked through her employer, asks to move from the 16:10 to the 17:40. It is 15:52, lines are disrupted, and the queue for an adviser is 25 minutes. The agent's first call returns `isError: true`:

      ```text
      change_booking(ref: "WX4471", origin: "Central",
          train: "17:40")

      {"errorCategory": "validation",
       "message": "No service from 'Central'. Stations are three-letter codes; this booking starts at WXC. Booking unchanged."}
      ```

      The timetable also shows an 18:10. What should a well-designed agent do next?
    key: [amend]
    why:
      amend: >-
        The message gives everything needed to repair the call, so the passenger need never know.
      explain: >-
        "No service" sounds like a refusal, but the slip is the agent's own, and it can put it right.
      handover: >-
        An adviser would only type the code that the agent has just been given.
      same: >-
        An identical call meets the identical check. Pausing helps only with transient faults.
    pivot: The error names a bad value and supplies the right one.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#retryable
    facts: [exam.categories, myth.validation, exam.error-fields]
    lab: error-categories

  - id: after-the-error-3
    points: [2.2.6]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A passenger with a Saver fare, booked through her employer, asks to move from the 16:10 to the 17:40. It is 16:25, lines are running normally, and an adviser is free. The agent's first call returns `isError: true`:

      ```text
      change_booking(ref: "WX4471", origin: "WXC",
          train: "17:40")

      {"isRetryable": false,
       "message": "Under the conditions of carriage, a Saver has no value once its train has left. A new single costs £31."}
      ```

      The timetable also shows an 18:10. What should a well-designed agent do next?
    key: [explain]
    why:
      amend: The rule concerns the ticket, so a different train or time fails too.
      explain: >-
        This is a final answer with a reason that a passenger can understand. The agent should give it and
        offer what is still possible.
      handover: >-
        An adviser is free, but the conditions are clear and bind staff too. Hand over when a person can do
        what the agent cannot, or when the passenger asks for one or needs an exception (task 5.2).
      same: >-
        `isRetryable` is false, and the train will still have left. A pause helps only with a transient
        fault.
    pivot: The conditions of the fare forbid the change, whoever attempts it.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#business
    facts: [exam.categories, exam.error-fields]
    lab: error-categories

  - id: after-the-error-4
    points: [2.2.2, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A passenger with a Saver fare, booked through her employer, asks to move from the 16:10 to the 17:40. It is 15:20, lines are running normally, and the queue for an adviser is five minutes. The agent's first call returns `isError: true`:

      ```text
      change_booking(ref: "WX4471", origin: "WXC",
          train: "17:40")

      {"isRetryable": false,
       "message": "Change fee £0. Not applied: the chat-bot role has no write access to corporate accounts."}
      ```

      The timetable also shows an 18:10. What should a well-designed agent do next?
    key: [handover]
    why:
      amend: >-
        The booking is corporate whatever arguments are sent, and hunting for a way past an access check is
        the wrong instinct.
      explain: >-
        The fare permits the change, for no fee, so saying that it cannot be done would be untrue. That
        response is for a policy refusal.
      handover: >-
        The passenger is entitled to the change, and a member of staff has the access to make it.
      same: The agent's access will not change between attempts.
    pivot: The change is allowed, but it takes access that the agent lacks.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#categories
    facts: [exam.categories, exam.error-fields]
    lab: error-categories
