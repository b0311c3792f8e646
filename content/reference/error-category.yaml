title: Which error category?
summary: Sort a failure by what the agent should do next.
group: Decision charts
order: 12
facts: [exam.categories, exam.error-fields, mcp.errors, mcp.structured.claude]
blocks:
  - heading: On the exam
    chart:
      steps:
        - ask: Did the search run to its end and match nothing?
          answer: It is not an error
          detail: Return a success with an empty list, and say what was searched.
          lesson: empty-or-failed#empty
        - ask: Could the very same call work a little later?
          answer: Transient
          detail: A timeout, a rate limit or an outage. Mark it retryable, and say how long to wait.
          lesson: error-categories#retryable
        - ask: Would it work with a corrected argument?
          answer: Validation
          detail: Name the field and the form that it should take. Repeating the call unchanged is useless.
          lesson: error-categories#categories
        - ask: Would it work for a caller with more access?
          answer: Permission
          detail: Not retryable. Say who can do it, so that the agent escalates.
          lesson: error-categories#categories
      otherwise:
        answer: Business rule
        detail: The system worked and the answer is no. Mark it not retryable, with wording that the customer can be given.
        lesson: error-categories#business
  - heading: In the product today
    text: |
      MCP defines `isError` and no categories: the fields are a convention between you and the model. Put them in the
      result's text, because Claude Code is reported to drop `structuredContent` from an error.
