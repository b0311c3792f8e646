reserve: true
options:
  column: >-
    "Access to `holdings.isbn13` failed: no such column. Nearest is `isbn`."
  grant: >-
    "Query on `borrowers` refused: `agent_ro` is not in group `circulation`."
  replica: >-
    "Connection refused: the replica is replaying its log, 80% done."
  retention: >-
    "Query on `loans` refused: history over a year old is closed to all users."

questions:
  - id: four-failures-1
    points: [2.2.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The `run_query` tool passes the database's messages straight through, and the agent treats them all alike: it apologises and stops. You are giving each one an `errorCategory`. The agent's new instructions for one category read:

      > Do not send the query again or alter it. Post it in the team channel, so that a senior engineer can run it for you.

      The senior engineers have asked not to be sent anything that would fail for them too. Which message belongs in this category?
    key: [grant]
    why:
      column: >-
        This is a validation failure. The query is wrong for anyone who runs it.
      grant: >-
        This is a permission failure: the query is legitimate and this account may not run it.
      replica: This is transient. The agent's own call will work in a moment.
      retention: This is a business rule. It binds colleagues with wider rights too.
    pivot: The remedy is a caller with more access.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#categories
    facts: [exam.categories, exam.error-fields]

  - id: four-failures-2
    points: [2.2.6, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The `run_query` tool passes the database's messages straight through, and the agent treats them all alike: it rewrites the query and tries five times. You are giving each one an `errorCategory`. The agent's new instructions for one category read:

      > Do not send the query again, alter it or pass it on. Tell the user that the answer cannot be had, and give the reason.

      Nothing should go in it if the user could still get an answer some other way. Which message belongs in this category?
    key: [retention]
    why:
      column: >-
        This is a validation failure, which the agent can repair by finding the right column.
      grant: >-
        This is a permission failure. Someone else could run the query or grant the access.
      replica: >-
        This is transient, so giving up would abandon a query that is about to work.
      retention: >-
        This is a business rule: the system is working, and the only useful response is to explain it.
    pivot: No wait, correction or other caller would change the answer.
    today: >-
      No standard names these categories, and MCP defines only `isError`. The guide's own list of
      `errorCategory` values omits business errors, which it marks `retriable: false`.
    lesson: error-categories#business
    facts: [exam.categories, exam.error-fields]

  - id: four-failures-3
    points: [2.2.2, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: |-
      The `run_query` tool passes the database's messages straight through, and the agent treats them all alike: it asks the user what to do. You are giving each one an `errorCategory`. The agent's new instructions for one category read:

      > Do not wait, and do not involve anyone. Work out from the message what to change, and send a new query that asks for the same information.

      The team does not want the agent looking for ways round any restriction. Which message belongs in this category?
    key: [column]
    why:
      column: >-
        Despite the word "access", this is a validation failure, and the message supplies the correction.
      grant: >-
        This is a permission failure. Rewriting the query to reach the same data would be a way round a
        restriction.
      replica: >-
        This is transient. The query is sound, and a changed one would be refused just the same.
      retention: >-
        This is a business rule, so no query for the same information should succeed.
    pivot: The remedy is a corrected call by the same caller.
    today: >-
      MCP defines only `isError`, and no standard names the kinds of failure. The category and any advice on
      retrying are yours to put in the result's text.
    lesson: error-categories#categories
    facts: [exam.categories, exam.error-fields]
