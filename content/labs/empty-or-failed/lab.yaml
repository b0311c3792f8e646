version: 1
id: empty-or-failed
title: No recalls, or no answer?
summary: A search returns an empty list both when nothing matches and when it never ran. Make the two unmistakable.
task: '2.2'
points: ['2.2.1', '2.2.8']
core: true
minutes: 7
lesson: empty-or-failed#empty
simulator: errors
brief: |
  A nursery retailer's assistant checks products against a safety register with `search_recalls`. On Tuesday it told
  a parent that a cot had no recalls. The cot had been recalled in March. The register was timing out that morning,
  and the tool's dashboard showed no errors at all.

  Rewrite what the tool returns in the three cases below, in JSON or plain sentences. The agent sees only your result.

  - It should say “no recalls” only when the register was searched and held none. That is not a failure.
  - When the search did not run, mark the result as a failure and say why, so that the agent retries a passing fault
    and hands a lack of access to a person.
starter:
  errors:
    outcomes:
      - id: timeout
        title: Timeout
        request: Is the Larch cot, model LC-440, safe to use? Any recalls?
        tool: search_recalls
        input: { model: LC-440 }
        upstream: ETIMEDOUT after 8000ms
        meaning: The register did not answer, so nothing was searched. It usually recovers within seconds.
        situation: transient
      - id: none
        title: No match
        request: Has the Wren high chair, model WR-210, been recalled?
        tool: search_recalls
        input: { model: WR-210 }
        upstream: '200 {"hits": 0, "indexed": 18422}'
        meaning: The whole register was searched, and this model is not in it.
        situation: empty
      - id: expired
        title: Expired key
        request: Are there any recalls on the Finch car seat, model FS-90?
        tool: search_recalls
        input: { model: FS-90 }
        upstream: 401 key_expired
        meaning: The shop's API key has expired, so nothing was searched. Only the platform team can renew it.
        situation: permission
    results:
      none: { isError: false, text: '[]' }
      timeout: { isError: false, text: '[]' }
      expired: { isError: false, text: '[]' }
editable: [errors.results]
diagnosis:
  causes:
    - id: disguised
      text: The tool reports a search that never ran as one that found nothing.
      correct: true
      why: An empty list marked as a success is a claim about the register, and the agent passed that claim on.
    - id: invented
      text: The model made up a reassuring answer where it had no data.
      why: It reported exactly what the tool told it. No instruction could help it tell these three results apart.
    - id: short-timeout
      text: The tool's time limit is too short for so large a register.
      why: A longer limit makes the fault rarer, but each remaining timeout, and every expired key, still reads as “no recalls”.
    - id: stale
      text: The register's index had not yet picked up the recall from March.
      why: The register never answered, so its contents played no part.
  culprits:
    - id: timeout
      text: '`[]` with `isError: false`, when the register times out'
      correct: true
      why: Both halves are untrue. The call did not succeed, and nobody knows that the list is empty.
    - id: none
      text: '`[]` with `isError: false`, when the register has no match'
      why: This one is terse but true. The search ran and found nothing.
    - id: upstream
      text: '`ETIMEDOUT after 8000ms`'
      why: Backends time out. The harm came from what the tool said about it.
checks:
  - id: flag
    title: isError tells failure from emptiness
    kind: error-flag
    principle: A search that finds nothing has succeeded. A search that did not run has failed.
    lesson: empty-or-failed#empty
  - id: empty
    title: A true “none” is reported as none
    kind: error-handling
    params: { outcomes: [none] }
    principle: Calling an empty result an error sends the agent retrying a question that has been answered.
    lesson: empty-or-failed#empty
  - id: timeout
    title: The timeout is retried
    kind: error-handling
    params: { outcomes: [timeout] }
    principle: Say that the source could not be reached, so that the agent makes no claim about what it holds.
    lesson: empty-or-failed#messages
  - id: expired
    title: The expired key goes to a person
    kind: error-handling
    params: { outcomes: [expired] }
    principle: Two failures to reach a source can need different responses. Name the cause.
    lesson: error-categories#categories
hints:
  - In how many of the three cases did a search actually take place?
  - Two of the results need `isError`. The flag alone does not tell the agent whether to wait or to fetch a person.
  - 'Leave the first as a success. For the second, try “The register timed out, so nothing was searched. Retry shortly.” For the third, say that access was refused and who can restore it.'
solution:
  errors.results:
    none:
      isError: false
      text: '{"recalls": [], "message": "Searched all 18,422 entries and found no recall for WR-210."}'
    timeout:
      isError: true
      text: |-
        {
          "errorCategory": "transient",
          "isRetryable": true,
          "message": "The register timed out, so nothing was searched. Try again in a few seconds."
        }
    expired:
      isError: true
      text: |-
        {
          "errorCategory": "permission",
          "isRetryable": false,
          "message": "The register refused our expired key, so nothing was searched. The platform team must renew it."
        }
explanation:
  question: Why must an empty result and a failed search look different, and why not make both of them errors?
  rubric:
    - Says that an empty success is a claim that nothing exists, which the agent will repeat.
    - Says that a failure to reach the source calls for a decision, such as a retry or an escalation.
    - Says that a true empty result is a success, and that flagging it causes needless retries or doubt.
  modelAnswer: >-
    An empty success asserts that the register holds nothing, and the agent repeats it as fact. When the search never
    ran the truth is unknown, and the agent needs an error and its cause in order to retry or escalate. Flagging a real
    empty result would make the opposite mistake: the agent would retry an answered question and could never say “no recalls”.
debrief: |
  **On the exam,** watch for an agent or subagent that confidently reports nothing found during an outage. The guide's
  answer separates access failures from valid empty results in the tool's response. Distrust any option that catches an
  error and returns an empty success to keep the workflow moving, and any that flags every empty result.

  **Today** it is the same. On the Messages API the flag is spelt `is_error`, on the `tool_result` block.
