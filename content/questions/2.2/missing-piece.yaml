options:
  customer: Add an explanation that is suitable to show the customer.
  field: Add the name of the rejected input and its valid form.
  flag: Add the protocol's own marker for a call that has failed.
  retryable: Add a field saying whether another attempt can succeed.

questions:
  - id: missing-piece-1
    points: [2.2.1]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      Forty customers stayed at home last week for engineers who had never been booked. Each had received the automatic "visit booked" text, which the application sends after any successful call to the MCP tool `book_engineer`. In each chat the tool returned:

      ```json
      {"content": [{"type": "text", "text":
        "error: true. category: transient. The diary
         did not respond for slot 2027-01-05 AM."}]}
      ```

      The agent apologised each time, in its own words, and suggested trying later. Which change to the result addresses the complaint?
    key: [flag]
    why:
      customer: >-
        The agent's apology was adequate. Better wording would not stop the confirmation from being sent.
      field: No input was rejected. That detail belongs in a validation error.
      flag: >-
        Without `isError: true`, an MCP result is a success whatever its text says. The model read the text,
        but the application goes by the flag.
      retryable: >-
        It is worth having, but the agent drew the right conclusion, and the application is not reading the
        text.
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
      Calls to the MCP tool `book_engineer` have tripled, and so has the diary vendor's bill. In the logs, 300 first attempts met a diary that was locked for a few seconds, and 900 were for islands where Kestrel has no engineers. All 1,200 were tried up to five times, and returned:

      ```json
      {"isError": true, "content": [{"type": "text",
        "text": "Sorry, we can't book a visit to
                 ZE2 9AB for 2027-01-05 AM."}]}
      ```

      Most of the 300 succeeded at the second attempt. Which change to the result most directly stops the wasted calls?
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
      A temporary fault and a permanent one look the same, so both are retried.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories

  - id: missing-piece-3
    points: [2.2.6]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      The regulator has asked why customers in the same position are told different things. In each chat the agent called the MCP tool `book_engineer` once, and received:

      ```json
      {"isError": true, "content": [{"type": "text",
        "text": "Declined under FV-12 for account
                 88213, slot 2027-01-05 AM."}]}
      ```

      It then told one customer that the diary was full, another that her address was too remote, and a third that he owed money. FV-12 is the rule that a line must be tested before a visit. Which change to the result addresses this?
    key: [customer]
    why:
      customer: >-
        "FV-12" means nothing to the model, so it fills the gap. A sentence stating the rule gives it
        something true to say.
      field: This is a refusal of a valid request, so there is no input to repair.
      flag: >-
        It is already set, and the agent has understood that the call failed. It is what is missing when a
        failure passes for a success.
      retryable: >-
        The agent made one call and stopped, as it should. A flag would not tell it what to say.
    pivot: The agent knows to stop, but has only a rule number to explain.
    lesson: error-categories#business
    facts: [exam.error-fields]
    lab: error-categories

  - id: missing-piece-4
    points: [2.2.5, 2.2.3, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: broadband-desk
    stem: |-
      A fifth of chats that need a visit end with a handover. The MCP tool `book_engineer` takes six arguments, and this run is typical:

      ```text
      book_engineer(date: "5 Jan", slot: "AM", …)
      book_engineer(date: "5 Jan", slot: "morning", …)
      book_engineer(date: "5 Jan", slot: "08:00", …)

      each time:
      {"isError": true, "content": [{"type": "text",
        "text": "400: the request was not accepted."}]}
      ```

      The adviser who took over booked 2027-01-05, AM, at the first attempt. Which change to the result would let the agent finish such chats?
    key: [field]
    why:
      customer: >-
        The customer has no need to hear about a slip that the agent could fix unaided.
      field: >-
        The agent is varying the slot while the date is at fault. Naming the argument and the form that it
        takes turns a search into a single repair.
      flag: >-
        It is already set, and the agent is treating the call as failed. It is what is missing when a
        failure passes for a success.
      retryable: >-
        The agent is already trying altered calls. What it lacks is which alteration to make.
    pivot: The agent knows that it must correct something, but not what.
    lesson: empty-or-failed#messages
    facts: [mcp.errors, myth.validation]
    lab: error-categories
