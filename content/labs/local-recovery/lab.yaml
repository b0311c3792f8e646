version: 1
id: local-recovery
title: The subagent that gave up
summary: One rate limit sinks a five-source search. Decide what a subagent retries, and what it tells the coordinator.
task: '2.2'
points: ['2.2.4', '2.2.7']
core: true
minutes: 6
noTyping: true
lesson: subagent-recovery#local
simulator: errors
brief: |
  A research coordinator asks a subagent for evidence on heat pumps in older houses. The subagent has five sources.
  Last night the second returned a rate limit, the subagent stopped, and the coordinator received an empty report. The
  published summary said that there is little evidence on the subject.

  Set the subagent's recovery policy and choose what its report holds.

  - Faults that clear after a retry or two should never reach the coordinator.
  - Spend no retries on a failure that cannot clear, and no more than four attempts on a source that stays down.
  - Everything that can be found should reach the coordinator.
  - The coordinator should learn enough about each failure to decide what to do without repeating the subagent's work.
starter:
  errors:
    recovery:
      task: Gather evidence on how heat pumps perform in houses built before 1930.
      sources:
        - name: field trials
          finding: 742 monitored homes show little link between age and efficiency.
        - name: journal index
          fault: transient
          failures: 2
          message: 429, too many requests
          finding: Eleven papers tie performance to radiator size.
        - name: trade body archive
          fault: permission
          message: 403, members only
          alternative: the trade body's public summaries
          finding: Installers' fault reports.
        - name: grant statistics
          fault: transient
          message: 503, service unavailable
          alternative: last quarter's cached release
          finding: Uptake by age of house.
        - name: owner surveys
          finding: Satisfaction is level across old and new houses.
      policy: { retryOn: [], maxAttempts: 1, onFailure: stop, report: [] }
editable: [errors.recovery.policy]
diagnosis:
  causes:
    - id: all-or-nothing
      text: The subagent treats any fault as fatal, and passes up nothing of what it found or tried.
      correct: true
      why: A rate limit that would have cleared cost the whole task, and the empty report passed for a finding.
    - id: coordinator
      text: The coordinator has no retry logic of its own for each of the sources that its subagent searches.
      why: That would pull every passing fault into the coordinator's context. The subagent is nearer the fault and can clear it cheaply.
    - id: too-many
      text: Five sources are too many for one subagent to search reliably.
      why: It failed at the second. With one source each, the same fault would still go up unexplained.
  culprits:
    - id: policy
      text: '“When a source fails for good: stop”, with nothing retried'
      correct: true
      why: Together these turn the first hiccup into the end of the task.
    - id: limit
      text: '`429, too many requests`'
      why: That was the trigger, but rate limits are routine and this one clears on the third attempt.
    - id: task
      text: '“Gather evidence on how heat pumps perform in houses built before 1930.”'
      why: The task was understood. The first source gave a relevant finding, which was then thrown away.
checks:
  - id: absorbs
    title: Passing faults are handled locally
    kind: subagent-recovery
    params: { goals: [absorbs] }
    principle: A subagent should clear transient faults itself and spare the coordinator's context.
    lesson: subagent-recovery#local
  - id: spares
    title: Retries are selective and bounded
    kind: subagent-recovery
    params: { goals: [spares] }
    principle: Only a transient fault can clear on its own, and even that needs a limit.
    lesson: error-categories#retryable
  - id: keeps
    title: Partial results survive
    kind: subagent-recovery
    params: { goals: [keeps] }
    principle: One failed source is no reason to lose the others.
    lesson: subagent-recovery#escalate
  - id: admits
    title: Gaps are reported
    kind: subagent-recovery
    params: { goals: [admits] }
    principle: A report that is silent about a failure will be taken for complete.
    lesson: subagent-recovery#gaps
  - id: informs
    title: The coordinator can decide what comes next
    kind: subagent-recovery
    params: { goals: [informs] }
    principle: Send up the kind of failure and what was attempted, or the coordinator will repeat it.
    lesson: subagent-recovery#escalate
hints:
  - Sort the three failures into those that clear, those that might, and those that never will.
  - The journal index answers on the third attempt. The archive will refuse however often you ask.
  - Retry transient faults only, up to three attempts, and carry on. Report the findings, the failed sources, the kind of each failure and the attempts made.
solution:
  errors.recovery.policy:
    retryOn: [transient]
    maxAttempts: 3
    onFailure: continue
    report: [findings, gaps, category, attempts, alternatives]
explanation:
  question: Which failures should a subagent deal with itself, and what should it send up about the rest?
  rubric:
    - Says that transient faults are retried locally, a limited number of times.
    - Says that failures which cannot clear go up without retries.
    - Says that the report carries partial results.
    - Says that the report names what failed and what was attempted, so that the coordinator can choose another course.
  modelAnswer: >-
    The subagent retries transient faults a few times, because it can clear them without troubling the coordinator. A
    refusal, or an outage that outlasts the retries, goes up. The report holds the findings so far and, for each failed
    source, the kind of failure and the attempts made, so the coordinator can try another source or mark the gap.
debrief: |
  **On the exam,** the guide asks for two things: local recovery for transient faults, and a structured report of the
  rest with partial results and what was attempted. Distrust an option that drops either: one that ends the workflow,
  sends every fault to the coordinator, retries and then reports a bare “unavailable”, or hides the failure in an empty
  success.

  **Today,** a subagent in the Agent SDK hands back its final message and nothing else, so ask for this report in its
  prompt. Retries that must always happen are safer in the tool's own code.
