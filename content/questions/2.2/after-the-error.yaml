options:
  amend: Send the call again with a changed argument.
  explain: Decline the request, and give the reason for it.
  handover: Pass the request to an adviser to carry out.
  same: Send the same call again after a short pause.

questions:
  - id: after-the-error-1
    points: [2.2.4]
    frame: exam
    difficulty: 1
    scenario: rail-tickets
    stem: |-
      A passenger asks to move to a later train. The agent's first call to `change_booking` returns `isError: true` with this text:

      ```json
      {"errorCategory": "transient",
       "isRetryable": true,
       "message": "Seat inventory is busy. Nothing changed."}
      ```

      What should a well-designed agent do next?
    key: [same]
    why:
      amend: >-
        Nothing is wrong with the arguments, and altering them could book a train that the passenger did not
        ask for.
      explain: >-
        The change can very likely be made in a moment. Explaining is for a final refusal.
      handover: >-
        One busy signal does not need a person. Hand over if a few attempts all fail.
      same: >-
        The request was sound and had no effect, and the tool says that another attempt can work.
    pivot: The failure is transient, and this was the first attempt.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories

  - id: after-the-error-2
    points: [2.2.5, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A passenger asks to move to the 17:40 from Wexcombe Central. The agent's first call to `change_booking` returns `isError: true` with this text:

      ```json
      {"errorCategory": "validation",
       "message": "origin takes a code, not a name.
                   Wexcombe Central is WXC."}
      ```

      What should a well-designed agent do next?
    key: [amend]
    why:
      amend: >-
        The message gives everything needed to repair the call, so the passenger need never know.
      explain: >-
        Nothing has been refused. The slip is the agent's own, and it can put it right.
      handover: >-
        An adviser would only type the code that the agent has just been given.
      same: >-
        An identical call meets the identical check. Pausing helps only with transient faults.
    pivot: The error names a bad value and supplies the right one.
    lesson: error-categories#retryable
    facts: [exam.categories, myth.validation]
    lab: error-categories

  - id: after-the-error-3
    points: [2.2.6]
    frame: exam
    difficulty: 1
    scenario: rail-tickets
    stem: |-
      A passenger asks to move to a later train. The agent's first call to `change_booking` returns `isError: true` with this text:

      ```json
      {"errorCategory": "business",
       "isRetryable": false,
       "message": "Saver fares are fixed once the booked
                   train has left. Staff cannot waive this."}
      ```

      What should a well-designed agent do next?
    key: [explain]
    why:
      amend: The rule concerns the ticket, so a different train or time fails too.
      explain: >-
        This is a final answer with a reason that a passenger can understand. The agent should give it and
        offer what is still possible.
      handover: >-
        An adviser is bound by the same rule. Handing over is right when a person can do what the agent
        cannot.
      same: >-
        The flag says that repeating is useless, and the train will still have left.
    pivot: A fare rule forbids the change, and nobody can waive it.
    lesson: error-categories#business
    facts: [exam.categories]
    lab: error-categories

  - id: after-the-error-4
    points: [2.2.2, 2.2.4]
    frame: exam
    difficulty: 2
    scenario: rail-tickets
    stem: |-
      A passenger asks to move to a later train. The agent's first call to `change_booking` returns `isError: true` with this text:

      ```json
      {"errorCategory": "permission",
       "isRetryable": false,
       "message": "The fare allows changes. Corporate
                   bookings need a staff login."}
      ```

      What should a well-designed agent do next?
    key: [handover]
    why:
      amend: >-
        The booking is corporate whatever arguments are sent, and hunting for a way past an access check is
        the wrong instinct.
      explain: >-
        The change can be made, so saying otherwise would be untrue. That response is for a policy refusal.
      handover: >-
        The passenger is entitled to the change, and a member of staff has the access to make it.
      same: The agent's access will not change between attempts.
    pivot: The change is allowed, but it takes access that the agent lacks.
    lesson: error-categories#categories
    facts: [exam.categories]
    lab: error-categories
