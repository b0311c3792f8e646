options:
  larger: The same request again, with a higher `max_tokens`
  nothing: Nothing, until the person writes another message
  resend: The same conversation again, with the response appended
  results: A user message with a `tool_result` for each call

questions:
  - id: loop-next-message-1
    points: [2.2.1]
    frame: today
    difficulty: 1
    scenario: furniture-returns
    stem: >-
      Your loop receives a response that holds a sentence of text and two `tool_use` blocks for your own
      tools. Its `stop_reason` is `tool_use`. What should the application send next?
    key: [results]
    why:
      larger: >-
        The response was not cut short. A higher limit is the reply to `max_tokens`.
      nothing: The text is a preamble. The model is waiting for the results.
      resend: >-
        Calls left without results are a 400. Sending the conversation back as it is suits `pause_turn`.
      results: >-
        Claude only asks for calls. Your code runs them, appends the response, and returns both results in
        the next user message.
    pivot: The model stopped in order to have tools run.
    lesson: tool-use-loop#loop
    facts: [api.stop-reasons, api.result.pairing]
    lab: broken-history

  - id: loop-next-message-2
    points: [2.3.4]
    frame: today
    difficulty: 1
    scenario: furniture-returns
    stem: >-
      Your loop offers four tools under `auto`, and receives a response that holds only text, asking for the
      customer's order number. Its `stop_reason` is `end_turn`. What should the application send next?
    key: [nothing]
    why:
      larger: >-
        The response ended of its own accord. A higher limit is the reply to `max_tokens`.
      nothing: >-
        Offering tools does not oblige the model to use one. Show the question and wait.
      resend: The turn is complete. Only a paused turn is continued that way.
      results: >-
        There is no call to answer, and a result with no matching call is a 400.
    pivot: The model finished its turn without calling anything.
    lesson: tool-use-loop#loop
    facts: [api.stop-reasons]

  - id: loop-next-message-3
    points: [2.2.1]
    frame: today
    difficulty: 2
    scenario: furniture-returns
    stem: >-
      Your loop receives a response that ends in a `tool_use` block whose input lacks most of its required
      fields. Its `stop_reason` is `max_tokens`. What should the application send next?
    key: [larger]
    why:
      larger: >-
        The model ran out of room in the middle of the call. Discard the response and give it more.
      nothing: >-
        The customer's request has not been dealt with. Waiting is right after `end_turn`.
      resend: >-
        That leaves a broken call in the history with no result. Sending a response back as it is suits
        `pause_turn`.
      results: >-
        That is the reply to `tool_use`. This call is unfinished, so running it would act on partial
        arguments, and a second try under the same limit may be cut off too.
    pivot: The output limit cut the call off.
    lesson: tool-use-loop#loop
    facts: [api.stop-reasons]

  - id: loop-next-message-4
    points: [2.2.1]
    frame: today
    difficulty: 3
    scenario: newsroom-desk
    stem: >-
      Your loop offers Anthropic's server-side web search, and receives a response that holds several
      searches and no call to any tool of yours. Its `stop_reason` is `pause_turn`. What should the
      application send next?
    key: [resend]
    why:
      larger: >-
        The output limit was not reached, and the searches so far would be thrown away.
      nothing: >-
        The model has not produced its answer yet. Waiting is right after `end_turn`.
      resend: >-
        The turn is unfinished, and sending it back lets the model carry on from where it paused.
      results: The API runs server tools and supplies their results itself.
    pivot: A long server-side turn was paused.
    lesson: tool-use-loop#loop
    facts: [api.stop-reasons]
