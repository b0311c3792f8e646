title: Why the wrong tool?
summary: Five causes look alike in a trace, and each has a different repair. Rule them out in this order.
group: Decision charts
order: 10
facts: [api.tool.design, api.tool-count, api.tool-choice.tool, exam.count]
blocks:
  - chart:
      steps:
        - ask: Was the right tool missing from the request, or was another one forced?
          answer: Repair the request
          detail: Read the `tools` and `tool_choice` that were really sent. A forced choice left on after the first turn repeats for ever.
          lesson: forcing-a-step#force-then-release
        - ask: Could you swap two tools' descriptions without noticing?
          answer: Rewrite and rename the pair
          detail: Give each its own purpose, inputs and output, and have each name the other for the cases that it does not handle.
          lesson: descriptions-decide#overlap
        - ask: Does one word in the request decide the call, even with good descriptions?
          answer: Audit the system prompt
          detail: Look for a sentence that ties that word to a tool. To confirm it, run the same requests without the system prompt.
          lesson: system-prompt-routing#keywords
        - ask: Does one tool do several unlike jobs, chosen by a mode or free text?
          answer: Split it
          detail: Make a tool for each job, each with its own input and output contract.
          lesson: split-or-merge#split
        - ask: Does the agent hold many tools, or tools from another role?
          answer: Trim the roster
          detail: Keep what the role needs and move the rest to a specialist. Removing a tool is surer than forbidding it.
          lesson: roster-size#roles
      otherwise:
        answer: Say when to call it
        detail: If the model answers from memory or prefers a built-in, state the occasions for your tool and what it returns that the alternative cannot.
        lesson: descriptions-decide#triggers
  - text: Try each repair on your own definitions in the [sandbox](../../sandbox/).
