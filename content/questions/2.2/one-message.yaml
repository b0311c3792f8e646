options:
  flag: The tool's result does not mark the failures as being failures.
  mislabel: The tool's result labels a permanent failure as a passing one.
  prompt: The agent's instructions override what the tool's result tells it.
  uniform: The tool's result gives the agent no way to tell the failures apart.

questions:
  - id: one-message-1
    points: [2.2.3]
    frame: exam
    difficulty: 1
    scenario: pet-insurance
    stem: |-
      `submit_claim` can fail through a timeout, a malformed date or a lapsed policy. The agent's prompt says to use its judgement after errors. In all three cases it apologises, retries twice and then hands over. Each time it has received:

      ```text
      isError: true
      "The claim could not be submitted."
      ```

      What best explains the behaviour?
    key: [uniform]
    why:
      flag: >-
        The flag is set, and the apology shows that the agent knows the call failed.
      mislabel: >-
        The result carries no label of any kind. A wrong label would be the cause if it said "retryable" for
        a lapsed policy.
      prompt: >-
        The prompt leaves the decision to the agent, and the result holds no guidance to override.
      uniform: >-
        These call for a retry, a correction and an explanation respectively, and the agent sees the same
        words for each. One middling routine is all that it can do.
    pivot: Three different failures produce one identical message.
    lesson: error-categories#metadata
    facts: [exam.error-fields]
    lab: error-categories

  - id: one-message-2
    points: [2.2.4, 2.2.3]
    frame: exam
    difficulty: 3
    scenario: pet-insurance
    stem: |-
      `submit_claim` can fail through a timeout, a malformed date or a lapsed policy. The agent's prompt, written before the tool's errors were reworked, says to be persistent and give any failing call three tries. In all three cases it retries twice and then hands over. For a lapsed policy it has received:

      ```text
      isError: true
      "business; not retryable; cover ended on 3 May"
      ```

      What best explains the behaviour?
    key: [prompt]
    why:
      flag: The flag is set, and the agent is reacting to a failure.
      mislabel: >-
        The label is right: it says not retryable.
      prompt: >-
        Error metadata helps only if the agent is free to act on it. The blanket rule should give way to one
        that follows the retry flag.
      uniform: >-
        The result gives a category, a retry flag and a reason. It could hardly be clearer.
    pivot: The error is specific, but the prompt demands three tries regardless.
    lesson: error-categories#retryable
    facts: [exam.error-fields]

  - id: one-message-3
    points: [2.2.1]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      `submit_claim` can fail through a timeout, a malformed date or a lapsed policy. The agent's prompt says to use its judgement after errors. In all three cases it tells the customer that the claim is in. It has received one of `T4`, `V2` or `P9`, like this:

      ```text
      isError: false
      "Submission processed. Code P9."
      ```

      What best explains the behaviour?
    key: [flag]
    why:
      flag: >-
        The result says that all is well, and the code looks like a reference number. A failed call has to
        carry `isError: true`.
      mislabel: The result does not describe a failure at all, passing or permanent.
      prompt: >-
        The instruction concerns errors, and as far as the agent can see there has not been one.
      uniform: >-
        Clearer categories will be needed next, but the agent is not choosing the wrong recovery. It does
        not know that there is anything to recover from.
    pivot: Failures arrive looking like successes.
    lesson: error-categories#flag
    facts: [mcp.errors]
    lab: empty-or-failed

  - id: one-message-4
    points: [2.2.4, 2.2.5]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      `submit_claim` can fail through a timeout, a malformed date or a lapsed policy. The agent's prompt says to use its judgement after errors. It handles the first two well, but for a lapsed policy it retries and then asks the customer to come back later. It has received:

      ```text
      isError: true
      "transient; retryable; policy not active"
      ```

      What best explains the behaviour?
    key: [mislabel]
    why:
      flag: The flag is set, and the agent is reacting to a failure.
      mislabel: >-
        Agents act on the metadata that they are given. A lapsed policy is a business refusal, and has to be
        marked as one.
      prompt: >-
        The prompt leaves the decision to the agent, which is doing just what the result advises.
      uniform: >-
        The three results do differ, which is why two of them are handled well.
    pivot: The metadata is present, and wrong.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories
