order: 3
length: Two-week unit
title: Tool design and MCP integration
summary: The whole domain as coursework, with reading and labs at home and a seminar at the end of each week.
instructions: |
  Work through the checklist in order, a block at a sitting. Hand in at the end of each week: the second file replaces the first. Write each lab's explanation in your own words, because the seminars start from them.
passMark: 70
shows: { hints: true, solutions: false, feedback: true }
outcomes:
  - design names, descriptions and schemas that route requests which nobody has tested
  - design error results, and decide which failures a subagent handles and which it reports
  - give each agent the tools of its role, and choose a tool_choice setting for a stated guarantee
  - place MCP servers and their secrets, and choose between a tool and a resource
  - explore and edit an unfamiliar codebase without flooding the context
prepare: |
  This suits a university module or a team preparing for the exam. Each week takes about three hours at home and one in class.

  - Make your own copy, and set its due date to the end of the second week.
  - Make two places for files in your LMS. Grade the first as a progress check, and record only the second.
  - The explanations are not scored. Read a few before each seminar, and use an override if you want them to count.
blocks:
  - title: Tool interfaces
    when: Week 1, first sitting
    lessons: [tool-use-loop, descriptions-decide, split-or-merge, system-prompt-routing]
    labs: [look-alike-tools, split-a-tool, keyword-rule]
    questions: [three-causes-1, three-causes-2, document-tool-1, two-lookups-1, cancel-wording-1, statistics-prompt]
    notes: |
      The three labs share a symptom and have three causes: overlap, a tool with several jobs, and a rule in the system prompt. These are the labs with the most free text, so identical work shows up here first.
    discuss: A request reaches the wrong tool. List three possible causes, each with the evidence that would point to it.
  - title: Structured errors
    when: Week 1, second sitting
    lessons: [error-categories, empty-or-failed, subagent-recovery]
    labs: [error-categories, empty-or-failed, local-recovery]
    questions: [refund-failure-1, refund-failure-3, nothing-came-back-2, one-message-1, subagent-next-move-1, coordinator-blind-1]
    notes: |
      The thread is that a result should tell its reader what to do next. The last lab moves that up a level, from a tool talking to an agent to a subagent talking to its coordinator.
    discuss: One of five sources cannot be reached. Draft the subagent's report in three lines.
  - title: Seminar on diagnosis
    when: Week 1, one hour in class
    notes: |
      Grade the files beforehand. Unfinished parts score nothing, so read the 2.1 and 2.2 columns of the heat map and ignore the totals.

      Spend fifteen minutes on the two most failed checks, showing a repair without its author's name. Give twenty-five to pairs in the sandbox: each writes three tools from their own field, then swaps by share link and hunts for a fair request that goes astray. Finish with the hardest question. The best broken workspace can become a lab for week 2 in the lab builder.
    discuss: Which request broke your partner's tools, and what was the smallest repair?
  - title: Distribution and tool_choice
    when: Week 2, first sitting
    lessons: [roster-size, scoped-tools, tool-choice, forcing-a-step]
    labs: [eighteen-tools, cross-role-tool, any-for-extraction, force-then-release]
    questions: [crowded-agent-1, synthesis-tools-2, broad-tool-1, intake-setting-1, first-step-order-1, choice-guarantees]
    notes: |
      The first lab takes tools away and the second gives one back. Learners who have memorised "fewer is better" stumble on the second, where the numbers justify one narrow tool.
    discuss: What evidence would justify giving a subagent a tool from outside its role?
  - title: MCP integration
    when: Week 2, second sitting
    lessons: [mcp-scopes, mcp-secrets, mcp-primitives, mcp-adoption]
    labs: [invisible-server, committed-secret]
    questions: [where-the-entry-goes-1, works-for-me-2, tracker-header-1, expose-as-1, symbol-server-1, build-or-adopt-1]
    notes: |
      Daily users of Claude Code know three scopes and the exam guide names two. Both labs' debriefs set out the difference, so send people there before they dispute an answer.
    discuss: A server works for you and not for a new teammate. What do you check, and in what order?
  - title: Built-in tools
    when: Week 2, third sitting
    lessons: [grep-and-glob, editing-files, exploring-code]
    labs: [grep-or-glob, non-unique-edit]
    questions: [first-tool-1, story-files-1, edit-refused-1, making-the-change-2, next-step-exploring-1, who-calls-it-1]
    notes: |
      This is the lightest block. Anyone who finishes early can try the labs on tracing wrappers and on `replace_all`, from the Labs page.
    discuss: How would you find every caller of a function that is re-exported under another name?
  - title: Seminar on judgement
    when: Week 2, one hour in class
    notes: |
      Take the three hardest questions. For each, ask groups to change one fact in the stem so that the most chosen wrong option becomes right. That is the skill which the exam tests.

      Then set the mock exam as private study. It draws first on questions that no assignment can use, so it is still a fair test after this unit.
    discuss: Choose a question that you got wrong. Which single fact would you change to make your answer right?
