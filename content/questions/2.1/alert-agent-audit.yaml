reserve: true
options:
  expand: >-
    Lengthen both descriptions with further sample requests and edge cases.
  merge: Fold the two tools into one that decides internally where to look.
  prompt: >-
    Compare the agent's standing instructions with the words in the failing requests.
  router: >-
    Put a classifier ahead of the agent to choose the tool for each request.

questions:
  - id: alert-agent-audit
    points: [2.1.8, 2.1.4]
    frame: exam
    difficulty: 2
    scenario: parking-platform
    stem: >-
      The triage agent has `get_service_logs` and `get_payment_trace`. You have already rewritten both
      descriptions with purpose, inputs, samples and boundaries, and a bare request with just the tools now
      scores 98%. In the deployed agent, log questions that mention a "failure" still go to the payment
      trace. What is the best next step?
    key: [prompt]
    why:
      expand: >-
        This is the right first move, and it has been made. At 98% in isolation, the descriptions have
        little left to give.
      merge: >-
        The two jobs are distinct and well separated. Merging would hide the decision without explaining the
        misses.
      prompt: >-
        The descriptions pass on their own, so the remaining pull comes from something that deployment adds.
        A shared word in the misses suggests a keyword rule.
      router: >-
        That adds a component to maintain while the cause stays in place, and the model can already make
        this choice.
    lesson: system-prompt-routing#checklist
    facts: [exam.first-fix]
