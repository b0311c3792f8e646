options:
  add: Add a `tool_result` for the call that has none.
  content: Put a message in the failed call's result.
  reorder: Move the text block to after the results.
  role: Send the results under the `user` role.

questions:
  - id: history-rejected-1
    points: [2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Claude made two calls, `t1` and `t2`. The second threw an exception. Your next request gets a 400. Its last message is:

      ```yaml
      role: user
      content:
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: text, text: "The other one failed."}
      ```

      Which repair makes the request valid?
    key: [add]
    why:
      add: >-
        Every call needs a result with its id, failed calls included. Send one with `is_error: true` and the
        reason.
      content: >-
        There is no result for the failed call to put a message in. Plain text does not count as one.
      reorder: The text is already last.
      role: The role is already `user`.
    pivot: The failed call has no result block.
    lesson: empty-or-failed#pairing
    facts: [api.result.pairing, api.err.missing-result]
    lab: broken-history

  - id: history-rejected-2
    points: [2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Claude made two calls, `t1` and `t2`. The second threw an exception. Your next request gets a 400. Its last message is:

      ```yaml
      role: user
      content:
        - {type: text, text: "Here is what I got."}
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: "Timed out"}
      ```

      Which repair makes the request valid?
    key: [reorder]
    why:
      add: >-
        Both calls have results, although the error's wording may suggest otherwise.
      content: >-
        The failed result already says "Timed out".
      reorder: Results must come first in the message. Any text follows them.
      role: The role is already `user`.
    pivot: Text comes ahead of the results.
    lesson: tool-use-loop#results
    facts: [api.result.pairing, api.err.missing-result]
    lab: broken-history

  - id: history-rejected-3
    points: [2.2.3, 2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Claude made two calls, `t1` and `t2`. The second threw an exception. Your next request gets a 400. Its last message is:

      ```yaml
      role: user
      content:
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: ""}
      ```

      Which repair makes the request valid?
    key: [content]
    why:
      add: Both ids are answered.
      content: >-
        A result that is flagged as an error has to say something. The model needs the reason in any case.
      reorder: There is no text block.
      role: The role is already `user`.
    pivot: The error result is empty.
    lesson: empty-or-failed#pairing
    facts: [api.err.empty-error]
    lab: broken-history

  - id: history-rejected-4
    points: [2.2.1]
    frame: today
    difficulty: 1
    scenario: furniture-returns
    stem: |-
      Claude made two calls, `t1` and `t2`. The second threw an exception. Your next request gets a 400. Its last message is:

      ```yaml
      role: tool
      content:
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: "Timed out"}
      ```

      Which repair makes the request valid?
    key: [role]
    why:
      add: Both ids are answered.
      content: >-
        The failed result already says "Timed out".
      reorder: There is no text block.
      role: >-
        Other APIs have a `tool` role. Here, results are blocks in a user message.
    pivot: The message uses a role that the Messages API does not have.
    lesson: tool-use-loop#results
    facts: [api.err.role, api.result.pairing]
    lab: broken-history
