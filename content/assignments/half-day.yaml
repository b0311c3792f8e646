order: 2
length: Half day
title: Five task statements in a morning
summary: Labs and scenario questions on every part of tool design and MCP integration, in three and a half hours with a break.
instructions: |
  Each block has a short talk, then labs, then questions in the exam's style. Predict what will happen before each run. When a question catches you out, find the one fact in it that decided the answer.
passMark: 70
shows: { hints: true, solutions: false, feedback: true }
outcomes:
  - trace a wrong tool call to a description, a system prompt or a crowded roster
  - write error results from which an agent can recover
  - enforce a first step without trapping the agent in it
  - share an MCP server with a team and keep each person's credential out of the repository
  - choose between Grep and Glob, and recover from a refused Edit
prepare: |
  This suits people who have made a tool call before, and exam candidates on a first pass.

  - Send the pre-class check a day ahead, and ask everyone to read Lesson 1.
  - Read each lab's debrief. It says how the exam asks about the topic and where the product has moved since.
  - If time runs short, drop the second lab of a block and keep its questions.
blocks:
  - title: The loop
    when: 10
    lessons: [tool-use-loop]
    notes: |
      Check the reading by asking who runs the tool, and what the model is sent afterwards. Then set up the day's habit of two frames: what the exam guide expects, and what the product does today. Say which you mean each time that they differ.
  - title: Tool interfaces
    when: 40
    labs: [look-alike-tools, keyword-rule]
    questions: [misrouted-chats-1, misrouted-chats-2, document-tool-1]
    notes: |
      Teach what a description holds in five minutes: purpose, inputs, what comes back, and where the job ends. The first lab rewards all four.

      Give no warning before the second. Its descriptions are sound and the system prompt is at fault, so those who have just learnt to rewrite descriptions will rewrite them again. Draw out the test: run the same requests without the prompt.
    discuss: Both labs showed the same symptom. What one experiment tells their causes apart?
  - title: Structured errors
    when: 38
    labs: [error-categories, empty-or-failed]
    questions: [refund-failure-1, refund-failure-2, nothing-came-back-1]
    notes: |
      Write "Operation failed" on the board and collect everything that it might mean. Sort the answers by what the agent should do next: wait, correct the input, explain a rule, or hand over.

      Watch for results that call everything retryable, and for empty results marked as errors. Only `isError` belongs to MCP; the category and the retry flag are a convention that works because the model reads them.
    discuss: For each of transient, validation, business and permission failures, write the agent's next move.
  - title: Break
    when: 10
    notes: Ask for one point that is still unclear from each table, and open the next block with the commonest.
  - title: Distribution and tool_choice
    when: 38
    labs: [eighteen-tools, force-then-release]
    questions: [crowded-agent-1, intake-setting-1, first-step-order-1]
    notes: |
      Before the first lab, have tables deal the eighteen tools out to four roles on paper. Eighteen against four or five is the guide's illustration, so discourage treating it as a limit.

      In the second lab, let them watch a choice that stays forced on every turn. The repair is to name the tool once and then return to `auto`.
    discuss: When is `any` the right setting, and when must you name the tool?
  - title: MCP integration
    when: 35
    labs: [invisible-server, committed-secret]
    questions: [where-the-entry-goes-1, tracker-header-1, expose-as-1]
    notes: |
      Two questions settle most cases. Who should get this server? Whose credential does it use? The exam names a project scope and a user scope. Claude Code also has a local scope, which is the default and causes the first incident.

      In the second lab, some will move the server to their own file. That hides the secret and stops sharing the server. Remind them too that a token which has been committed must be replaced.
    discuss: Write a header for `.mcp.json` that lets each teammate sign in as themselves. Where does the value live?
  - title: Built-in tools
    when: 29
    labs: [grep-or-glob, non-unique-edit]
    questions: [first-tool-1, edit-refused-1, next-step-exploring-1]
    notes: |
      Call out a few things to find, such as an error string or every test file, and have the room answer Grep or Glob. Then let the context meter make the case against reading everything.

      The second lab asks for both recoveries from a refused Edit: Read then Write, which the guide expects, and a longer anchor, which is cheaper today.
    discuss: An Edit is refused because its text occurs twice. What does the exam expect, and what would you do at work?
  - title: Hand in and look back
    when: 10
    notes: |
      Collect the files and project the most failed checks. Send each learner their feedback page afterwards, and point candidates to the practice runs for their weakest task statement.
    discuss: Which task statement was your weakest, and what will you do about it this week?
