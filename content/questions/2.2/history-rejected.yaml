options:
  add: Add another `tool_result` block to the message.
  content: Change the `content` of a `tool_result` block.
  reorder: Change the order of the message's blocks.
  role: Change the `role` of the message.

questions:
  - id: history-rejected-1
    points: [2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Claude made three calls, `t1`, `t2` and `t3`. The last two threw exceptions. Your next request gets a 400. Its last message is:

      ```yaml
      role: user
      content:
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: "Timed out"}
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: text, text: "t3 failed as well."}
      ```

      Which repair makes the request valid?
    key: [add]
    why:
      add: >-
        Every call needs a result with its id, failed calls included, and plain text does not count as one.
        Send one for `t3`, with `is_error: true` and the reason.
      content: Both results say something. The fault is the result that is not there.
      reorder: >-
        Results are matched by id, so `t2` may come before `t1`, and the text is already last.
      role: >-
        `user` looks odd for a tool's output, but it is right. The Messages API has no `tool` role.
    pivot: One failed call has no result block.
    lesson: empty-or-failed#pairing
    facts: [api.result.pairing, api.err.missing-result]
    lab: broken-history
    preset: question-history-rejected

  - id: history-rejected-2
    points: [2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: |-
      Claude made two calls, `t1` and `t2`. The second threw an exception. Your next request gets a 400, which says that `tool_use` ids were found without results. Its last message is:

      ```yaml
      role: user
      content:
        - {type: text, text: "Here is what I got."}
        - {type: tool_result, tool_use_id: t1}
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: "Timed out"}
      ```

      Which repair makes the request valid?
    key: [reorder]
    why:
      add: >-
        Both calls have results, although the error's wording may suggest otherwise.
      content: >-
        A successful result may have no content, and the failed one says "Timed out".
      reorder: Results must come first in the message. Any text follows them.
      role: >-
        `user` looks odd for a tool's output, but it is right. The Messages API has no `tool` role.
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
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: ""}
        - {type: tool_result, tool_use_id: t1,
           content: "Out for delivery"}
        - {type: text, text: "t2 timed out."}
      ```

      Which repair makes the request valid?
    key: [content]
    why:
      add: >-
        Both ids are answered. Another block is needed when a call has no result.
      content: >-
        The API is reported to refuse a result that is flagged as an error and says nothing. A later text
        block does not count, so the reason belongs in the result.
      reorder: >-
        Results are matched by id, so `t2` may come before `t1`, and the text is already last.
      role: >-
        `user` looks odd for a tool's output, but it is right. The Messages API has no `tool` role.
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
        - {type: tool_result, tool_use_id: t2,
           is_error: true, content: "Timed out"}
        - {type: tool_result, tool_use_id: t1}
        - {type: text, text: "Please carry on."}
      ```

      Which repair makes the request valid?
    key: [role]
    why:
      add: >-
        Both ids are answered. Another block is needed when a call has no result.
      content: >-
        A successful result may have no content, and the failed one says "Timed out".
      reorder: >-
        Results are matched by id, so `t2` may come before `t1`, and the text is already last.
      role: >-
        Other APIs have a `tool` role. Here, results are blocks in a user message.
    pivot: The message uses a role that the Messages API does not have.
    lesson: tool-use-loop#results
    facts: [api.err.role, api.result.pairing]
    lab: broken-history
