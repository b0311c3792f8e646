reserve: true
options:
  column: >-
    "There is no column `isbn13` in table `holdings`."
  grant: >-
    "User `agent_ro` has not been granted access to table `borrowers`."
  replica: >-
    "The replica is restarting and will accept connections shortly."
  retention: >-
    "Loan history over a year old is never released, under the privacy policy."

questions:
  - id: four-failures-1
    points: [2.2.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: >-
      You are assigning categories to the failures of a `run_query` tool. One category will make the agent
      stop and ask a colleague who has wider rights to run the query. Which failure belongs in it?
    key: [grant]
    why:
      column: >-
        This is a validation failure. The query is wrong for anyone who runs it.
      grant: >-
        This is a permission failure: the query is legitimate and this account may not run it.
      replica: This is transient. The agent's own call will work in a moment.
      retention: This is a business rule. It binds colleagues with wider rights too.
    pivot: The remedy is a caller with more access.
    lesson: error-categories#categories
    facts: [exam.categories]

  - id: four-failures-2
    points: [2.2.6, 2.2.2]
    frame: exam
    difficulty: 2
    scenario: library-catalogue
    stem: >-
      You are assigning categories to the failures of a `run_query` tool. One category will make the agent
      drop the request for good and tell the user why, without involving anyone else. Which failure belongs
      in it?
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
    lesson: error-categories#business
    facts: [exam.categories]
