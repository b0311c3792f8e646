options:
  customer: Add an explanation that is suitable to show the customer.
  field: Add the name of the rejected input and its valid form.
  flag: >-
    Add `isError: true` beside the content that comes back.
  retryable: Add a field saying whether another attempt can succeed.

questions:
  - id: missing-piece-1
    points: [2.2.1]
    frame: exam
    difficulty: 1
    scenario: broadband-desk
    stem: |-
      When the diary service is down, the MCP tool `book_engineer` returns the result below. The application counts the call as a success and sends its automatic "visit booked" text.

      ```json
      {"content": [{"type": "text", "text":
        "transient; retryable; Sorry, our diary is
         unavailable for a few minutes."}]}
      ```

      Which change addresses this?
    key: [flag]
    why:
      customer: >-
        There is already a polite sentence. It would not stop the confirmation from being sent.
      field: No input was rejected. That detail belongs in a validation error.
      flag: >-
        Without the flag, an MCP result is a success whatever its text says. It is what the application and
        the model use to tell the two apart.
      retryable: The text already says so, and the application is not reading the text.
    pivot: The text describes a failure, but nothing marks the result as one.
    lesson: error-categories#flag
    facts: [mcp.errors]
    lab: error-categories

  - id: missing-piece-2
    points: [2.2.4, 2.2.3]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The MCP tool `book_engineer` returns the result below both when the diary is briefly locked and when the address is permanently outside the service area. The agent tries five times in either case.

      ```json
      {"isError": true, "content": [{"type": "text",
        "text": "Sorry, we can't book a visit to
                 this address."}]}
      ```

      Which change most directly stops the wasted calls?
    key: [retryable]
    why:
      customer: >-
        The text is already fit to show, and kinder wording would not tell the agent when to stop.
      field: >-
        The address is well formed in both cases, so there is nothing for the agent to correct.
      flag: >-
        It is already set. It says that the call failed, and nothing about whether to try again.
      retryable: >-
        One boolean separates the locked diary from the address that will never be served.
    pivot: >-
      A passing fault and a permanent one look the same, so both are retried.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories

  - id: missing-piece-3
    points: [2.2.6]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The MCP tool `book_engineer` declines a visit with the result below. The agent rightly makes no further attempt, but gives each customer a different, invented reason.

      ```json
      {"isError": true, "content": [{"type": "text",
        "text": "business; not retryable; rule FV-12"}]}
      ```

      Which change addresses this?
    key: [customer]
    why:
      customer: >-
        "FV-12" means nothing to the model, so it fills the gap. A sentence stating the rule gives it
        something true to say.
      field: This is a refusal of a valid request, so there is no input to repair.
      flag: It is already set, and the agent has understood that the call failed.
      retryable: >-
        The text already says that it is not retryable, and the agent is obeying.
    pivot: The agent knows to stop, but has only a rule number to explain.
    lesson: error-categories#business
    facts: [exam.error-fields]
    lab: error-categories

  - id: missing-piece-4
    points: [2.2.5, 2.2.3]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The MCP tool `book_engineer`, which takes six arguments, returns the result below. The agent alters a different argument on each attempt, and usually gives up before it hits on the fix.

      ```json
      {"isError": true, "content": [{"type": "text",
        "text": "validation; correct the request and
                 try again"}]}
      ```

      Which change addresses this?
    key: [field]
    why:
      customer: >-
        The customer has no need to hear about a slip that the agent could fix unaided.
      field: >-
        Naming the argument and the form that it takes turns a search into a single repair.
      flag: It is already set, and the agent is treating the call as failed.
      retryable: >-
        The agent already knows that a corrected call can work. What it lacks is the correction.
    pivot: The agent knows that it must correct something, but not what.
    lesson: empty-or-failed#messages
    facts: [mcp.errors, myth.validation]
    lab: error-categories
