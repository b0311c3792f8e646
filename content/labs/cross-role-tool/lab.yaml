version: 1
id: cross-role-tool
title: A round trip for every date
summary: The writer goes back through the coordinator for each small fact. Give it just enough to stop.
task: '2.3'
points: ['2.3.2', '2.3.3', '2.3.7']
core: true
minutes: 6
noTyping: true
lesson: scoped-tools#cross-role
simulator: agents
brief: |
  An investment firm's system writes briefs on companies. The `researcher` gathers evidence and the `writer` turns it
  into prose. Whenever the writer needs to confirm something, it stops and returns to the coordinator, which starts the
  researcher and then starts the writer again.

  Last month's traces hold 410 such hand-backs, at about 25 seconds each. In 360 the writer wanted one date, name or
  figure confirmed. The other 50 needed real investigation. In a trial where the writer could search the web, it began
  researching afresh and cited sources that nobody had vetted.

  Change the rosters so that simple confirmations need no hand-back, and investigations still go to the researcher.
  Give the writer no more than that takes, and leave both able to do their present jobs.
starter:
  agents:
    mcpTools:
      - { name: mcp__deals__search_web, description: 'Searches the open web for news, commentary and reports on any subject.' }
      - { name: mcp__deals__fetch_page, description: Downloads the page at any URL. }
      - { name: mcp__deals__search_filings, description: 'Searches the full text of regulatory filings, accounts and court records.' }
      - { name: mcp__deals__confirm_fact, description: 'Confirms one date, name or figure, such as the year a company was founded or who its chief executive is, against the vetted company register. Returns true or false and the entry.' }
      - { name: mcp__deals__query_register, description: 'Runs any SQL statement on the company register, including updates.' }
      - { name: mcp__deals__draft_section, description: Drafts one section of the brief from the findings supplied. }
      - { name: mcp__deals__format_citations, description: Formats the brief's citations in house style. }
    options:
      tools: [Agent]
      allowedTools: [mcp__deals]
    subagents:
      - name: researcher
        description: Investigates a company, answering open questions and weighing conflicting reports, by searching news, the web and regulatory filings.
        tools: [mcp__deals__search_web, mcp__deals__fetch_page, mcp__deals__search_filings]
      - name: writer
        description: Drafts the brief from the findings that it is given.
        tools: [mcp__deals__draft_section, mcp__deals__format_citations]
    requests:
      - &founded { from: writer, text: Confirm that the company was founded in the year 2011., expected: [mcp__deals__confirm_fact] }
      - &chief { from: writer, text: Confirm the name of the company's chief executive., expected: [mcp__deals__confirm_fact] }
      - &conflict
        from: writer
        text: Investigate the conflicting news reports about why the merger collapsed.
        expected: [mcp__deals__search_web, mcp__deals__search_filings]
editable: [agents.subagents.0.tools, agents.subagents.1.tools]
diagnosis:
  causes:
    - id: no-local
      text: A frequent, simple need takes the same long route as a rare, hard one.
      correct: true
      why: Nearly nine hand-backs in ten are for something that one narrow look-up could settle on the spot.
    - id: coordinator
      text: Subagents talk through the coordinator instead of to each other.
      why: That route keeps the work visible and suits the 50 investigations. It is only too heavy for the small checks.
    - id: thin-research
      text: The researcher gathers too little before the writer starts.
      why: It cannot know in advance which details the writer will want confirmed, and gathering everything bloats the hand-over.
  culprits:
    - id: writer-tools
      text: '`tools: [draft_section, format_citations]` on `writer`'
      correct: true
      why: Nothing here can confirm a fact, so every doubt becomes a hand-back.
    - id: researcher-tools
      text: '`tools: [search_web, fetch_page, search_filings]` on `researcher`'
      why: These suit its role. A faster tool here would still leave the round trip in place.
    - id: writer-description
      text: '“Drafts the brief from the findings that it is given.”'
      why: That is the right role, and the trial showed what happens when the writer strays from it.
checks:
  - id: local
    title: Simple facts are confirmed on the spot
    kind: agent-delegation
    params: { route: local, requests: [*founded, *chief] }
    weight: 4
    principle: A narrow tool for a frequent need removes the round trip.
    lesson: scoped-tools#cross-role
  - id: escalated
    title: Investigations still go through the coordinator
    kind: agent-delegation
    params: { route: coordinator, requests: [*conflict] }
    principle: The rare, hard case stays with the specialist.
    lesson: scoped-tools#cross-role
  - id: scoped
    title: The writer keeps its job and gains nothing broad
    kind: agent-roster
    params: { agent: writer, sees: [mcp__deals__draft_section, mcp__deals__format_citations], only: [mcp__deals__confirm_fact] }
    weight: 2
    principle: Grant the least that meets the need. A general tool invites the agent to take on another role.
    lesson: scoped-tools#constrain
  - id: researcher
    title: The researcher keeps its tools
    kind: agent-roster
    params: { agent: researcher, sees: [mcp__deals__search_web, mcp__deals__fetch_page, mcp__deals__search_filings] }
    principle: A cross-role tool adds a short cut. It does not replace the specialist.
    lesson: roster-size#specialists
hints:
  - Two tools are held by no subagent. Read what each can do.
  - Several tools could confirm a date. Which one can do nothing else?
  - Give `confirm_fact` to the writer and change nothing more.
solution:
  agents.subagents.1.tools: [mcp__deals__draft_section, mcp__deals__format_citations, mcp__deals__confirm_fact]
explanation:
  question: Why give the writer this tool, rather than web search or nothing at all?
  rubric:
    - Says that simple confirmations are frequent enough for the round trips to matter.
    - Says that a narrow tool cannot draw the writer into research, as a general one did.
    - Says that complex cases still go through the coordinator.
  modelAnswer: >-
    Most hand-backs were single facts, so a look-up in the writer's own roster removes most of the delay. confirm_fact can
    only check one claim against a vetted register, so it cannot turn the writer into a second researcher as web search
    did. The few real investigations still go through the coordinator to the agent equipped for them.
debrief: |
  **On the exam,** point 2.3.7 gives an agent one scoped tool for a need that is frequent and simple, and leaves the
  hard cases with the coordinator. So check how often the need arises and how much it takes to meet it. If it were
  rare, the hand-back would be the right design.

  **Today** it is the same. In the Agent SDK, add the tool's full name to that subagent's `tools`.
