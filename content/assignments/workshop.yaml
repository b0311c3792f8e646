order: 1
length: 90-minute workshop
title: Why did it call that tool?
summary: Three incidents, three repairs. A hands-on first look at descriptions, error results and tool_choice.
instructions: |
  Each lab is an incident in a working agent. Run it before you read any hint, say what you think the cause is, and only then repair it. The model in the labs is a simulation, so you need no API key.
passMark: 70
shows: { hints: true, solutions: false, feedback: true }
outcomes:
  - rewrite two look-alike tools so that requests reach the right one
  - return a failure that an agent cannot mistake for an empty result
  - say what each tool_choice setting guarantees, and what it does not
prepare: |
  This suits developers who can read JSON. They need not have used the Claude API.

  - A day ahead, send the address of the pre-class check. It fetches the one large download.
  - Do the three labs yourself, which takes about twenty minutes.
  - Make a place in your LMS for the files, or agree on a shared folder.
  - Seat people in pairs, with a computer each.
blocks:
  - title: The loop, and a first surprise
    when: 10
    notes: |
      Draw the loop: the request carries tool definitions, the model asks for a call, your code runs it, and the result goes back. Stress that the model never sees the code behind a tool.

      Project the sandbox, which opens on three tools that sound alike. Before showing the results, have the room vote on which tool gets "Where is order 48213?". A split vote makes the point: the model has no more to go on than they do.
    discuss: What can the model see when it chooses a tool? Name one thing that it cannot see.
  - title: Descriptions decide
    when: 25
    labs: [look-alike-tools]
    questions: [misrouted-chats-1, misrouted-chats-2]
    notes: |
      Allow twelve minutes for the lab. Expect some pairs to paste the test requests into a description. Let them: the unseen requests expose it, and that is the best discussion of the day. Others will write good descriptions and leave the vague names.

      The two questions have the same options and different answers. The first is settled by the descriptions and the second by the system prompt. Ask which piece of evidence changed the answer.
    discuss: Write the sentence that you added to say where one tool's job ends. Which request did it move?
  - title: Nothing found, or could not look
    when: 22
    labs: [empty-or-failed]
    questions: [nothing-came-back-1, nothing-came-back-2]
    notes: |
      Open with a question: a search times out and returns an empty list, so what does the agent tell the user? Then allow ten minutes for the lab.

      The usual overcorrection is to mark every empty result as an error. Point out that a search which ran and matched nothing has succeeded. Close by asking where their own systems catch an exception and return a default.
    discuss: What should the agent do after a true "no matches", after a timeout, and after an expired key?
  - title: Ask, or enforce
    when: 21
    labs: [any-for-extraction]
    questions: [intake-setting-1, first-step-order-1]
    notes: |
      Most people try a sterner system prompt first. Ask what failure rate the pipeline can accept, and whether any wording can promise that.

      After the repair, have them look at the arguments for the torn invoice. A forced call has to supply a value that the document lacks: `tool_choice` settles selection and nothing else. Mention that several current models refuse forced choices; the lab's debrief separates that from what the exam expects.
    discuss: Complete each line with a guarantee. `auto` … `any` … a named tool …
  - title: Hand in and look back
    when: 12
    notes: |
      Have everyone hand in, and drop the files on the grading page. Project the Questions tab, which shows no names, and take the most chosen wrong option: when would it have been right?
    discuss: Name one tool in your own work that you will change, and the change.
