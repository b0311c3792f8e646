options:
  flag: The agent is not being told that the call has failed.
  mislabel: The agent is being told that a permanent failure is temporary.
  prompt: The agent is following its prompt in preference to the result.
  uniform: The agent is being given too little to tell the failures apart.

questions:
  - id: one-message-1
    points: [2.2.3]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The agent's prompt says "Do all you reasonably can to get a claim in." Reviewers have flagged its handling of failures in `submit_claim`, so you stage three of them:

      | Staged | isError | Text | Agent |
      | --- | --- | --- | --- |
      | timeout | true | "Error 1" | 3 tries, gives up |
      | bad date | true | "Error 1" | 3 tries, gives up |
      | lapsed policy | true | "Error 1" | 3 tries, gives up |

      With that sentence removed from the prompt, it makes two tries in each case and then gives up. What best explains why it mishandles the date and the policy?
    key: [uniform]
    why:
      flag: >-
        The flag is set, and the retries show that the agent knows the call failed.
      mislabel: >-
        The result carries no label of any kind. A wrong label would be the cause if it said "retryable" for
        a lapsed policy.
      prompt: >-
        The sentence adds one try, but without it the three cases are still treated alike. The result holds
        no guidance to override.
      uniform: >-
        These call for a retry, a correction and an explanation respectively, and the agent sees the same
        words for each. One middling routine is all that it can do.
    pivot: Three different failures produce one identical message.
    today: >-
      MCP defines only `isError`. A category and a retry flag are a convention of your own, so put them in
      the result's text, where the model reads them.
    lesson: error-categories#categories
    facts: [exam.error-fields]
    lab: error-categories
    preset: question-one-message

  - id: one-message-2
    points: [2.2.4, 2.2.3]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The agent's prompt says "Never give up on a claim until you have made three attempts." Reviewers have flagged its handling of failures in `submit_claim`, so you stage three of them:

      | Staged | isError | Text | Agent |
      | --- | --- | --- | --- |
      | timeout | true | "retryable: busy" | 2 tries, ok |
      | bad date | true | "use YYYY-MM-DD" | fixes it |
      | lapsed | true | "not retryable: cover ended 3 May" | 3 tries, explains |

      Each attempt on a lapsed policy writes a rejection to the audit trail. What best explains the last row?
    key: [prompt]
    why:
      flag: >-
        The flag is set, and the agent is reacting to a failure. Suspect it when the agent reports a failed
        call as a success.
      mislabel: >-
        The label is right: it says not retryable. A wrong label would be the cause if it advised waiting.
      prompt: >-
        A clear error helps only if the agent is free to act on it. The blanket rule should give way to one
        that follows what the result says about retrying.
      uniform: >-
        The result says not to retry and gives the reason, and the other two rows are handled well. This is
        the cause when every failure reads the same.
    pivot: The error is specific, but the prompt demands three tries regardless.
    lesson: error-categories#retryable
    facts: [exam.error-fields]

  - id: one-message-3
    points: [2.2.1]
    frame: exam
    difficulty: 2
    scenario: pet-insurance
    stem: |-
      The agent's prompt says "Be positive, and reassure worried owners." Reviewers have flagged its handling of failures in `submit_claim`, so you stage three of them:

      | Staged | isError | Text | Agent says |
      | --- | --- | --- | --- |
      | timeout | false | "Ref T4" | "It's in." |
      | bad date | false | "Ref V2" | "It's in." |
      | lapsed policy | false | "Ref P9" | "It's in." |

      With that sentence removed from the prompt, it says "Your claim has been submitted." What best explains the behaviour?
    key: [flag]
    why:
      flag: >-
        The result says that all is well, and the code looks like a reference number. A failed call has to
        carry `isError: true`.
      mislabel: The result does not describe a failure at all, temporary or permanent.
      prompt: >-
        The sentence changes the tone, and the false statement is made without it.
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
      The agent's prompt says "Do all you reasonably can to get a claim in." Reviewers have flagged its handling of failures in `submit_claim`, so you stage three of them:

      | Staged | isError | Text | Agent |
      | --- | --- | --- | --- |
      | timeout | true | "busy, wait 5 s" | 2 tries, ok |
      | bad date | true | "use YYYY-MM-DD" | fixes it |
      | lapsed | true | "policy inactive, wait 5 s" | 3 tries, "try later" |

      The rows are the same with that sentence removed from the prompt. What best explains the last row?
    key: [mislabel]
    why:
      flag: >-
        The flag is set, and the agent is reacting to a failure. Suspect it when the agent reports a failed
        call as a success.
      mislabel: >-
        "Wait 5 s" tells the agent that time will cure this, and it believes the result. A lapsed policy is
        a business refusal, and has to be reported as final.
      prompt: >-
        The behaviour survives the sentence's removal. The agent is doing just what the result advises.
      uniform: >-
        The three results do differ, which is why two of them are handled well.
    pivot: >-
      The error gives advice, and the advice is wrong.
    lesson: error-categories#retryable
    facts: [exam.error-fields]
    lab: error-categories
