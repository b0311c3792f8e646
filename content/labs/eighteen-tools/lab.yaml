version: 1
id: eighteen-tools
title: The agent with eighteen tools
summary: One subagent holds every tool and three hold none. Give each a roster that fits its role.
task: '2.3'
points: ['2.3.1', '2.3.2', '2.3.5']
core: true
minutes: 8
noTyping: true
lesson: roster-size#roles
simulator: agents
brief: |
  A market-research system began as one subagent, `scout`, with four tools for the public web. Each new feature added
  another, and it now has eighteen. Five of them are some kind of search. It has searched public sources for a clause in a
  client's own contract, and once it emailed a report that it had only been asked to find sources for.

  The team has defined three more subagents, but has given them no tools yet. Share the eighteen out.

  - Every tool goes to the subagent whose description it fits, and to no other.
  - No subagent holds more than five.
starter:
  agents:
    mcpTools:
      - { name: mcp__desk__search_web, description: Searches the public web and returns links to sites. }
      - { name: mcp__desk__search_uploads, description: Searches the contracts and other files that the client uploaded for a word or phrase. }
      - { name: mcp__desk__run_query, description: 'Runs SQL on the sales warehouse to get revenue, order and customer figures.' }
      - { name: mcp__desk__draft_section, description: Writes one section of the final report from the findings. }
      - { name: mcp__desk__search_news, description: Searches recent public news stories and press coverage. }
      - { name: mcp__desk__read_upload, description: Reads a range of pages from a file that the client uploaded. }
      - { name: mcp__desk__search_tables, description: Searches the sales warehouse's catalogue for a table or column by name. }
      - { name: mcp__desk__format_citations, description: Formats the final report's citations and bibliography in a given style. }
      - { name: mcp__desk__fetch_page, description: Downloads one public web page by its URL. }
      - { name: mcp__desk__list_uploads, description: Lists the names and sizes of the files that the client uploaded. }
      - { name: mcp__desk__forecast_sales, description: Forecasts future sales from the trend in the warehouse's figures. }
      - { name: mcp__desk__export_pdf, description: Exports the final report as a PDF. }
      - { name: mcp__desk__search_patents, description: Searches the public patent register on the web. }
      - { name: mcp__desk__extract_table, description: Extracts a table from a file that the client uploaded. }
      - { name: mcp__desk__compute_statistics, description: 'Computes averages, growth rates and correlations over sales figures from the warehouse.' }
      - { name: mcp__desk__email_report, description: Emails the final report to the client. }
      - { name: mcp__desk__transcribe_scan, description: Turns a scanned file that the client uploaded into text. }
      - { name: mcp__desk__detect_outliers, description: Finds unusual spikes and dips in the warehouse's sales figures. }
    options:
      tools: [Agent]
      allowedTools: [mcp__desk]
    subagents:
      - name: scout
        description: 'Finds public sources on the web: sites, pages, news stories and patents.'
        tools: [mcp__desk]
      - name: reader
        description: Searches and reads the contracts, scans and other files that the client uploaded.
        tools: []
      - name: analyst
        description: 'Queries the sales warehouse and analyses its figures: revenue, statistics and forecasts.'
        tools: []
      - name: writer
        description: 'Produces the final report: drafts its sections, formats its citations, exports it and emails it.'
        tools: []
    requests:
      - { text: Search the uploaded contracts for any mention of patents., expected: [mcp__desk__search_uploads] }
      - { text: Find news stories about the sudden spike in oat milk sales., expected: [mcp__desk__search_news] }
      - &forecast { text: Forecast sales for next quarter., expected: [mcp__desk__forecast_sales] }
      - &citations { text: Format the report's citations in Harvard style., expected: [mcp__desk__format_citations] }
editable: [agents.subagents.0.tools, agents.subagents.1.tools, agents.subagents.2.tools, agents.subagents.3.tools]
diagnosis:
  causes:
    - id: roster
      text: One agent chooses among the tools of four different jobs.
      correct: true
      why: Each extra tool is another chance to pick wrongly, and a tool outside the role is one that can only be misused.
    - id: limit
      text: Eighteen tools is more than the API lets a model consider at once.
      why: There is no such limit. The model sees all eighteen, and chooses less reliably for it.
    - id: descriptions
      text: The tools' descriptions do not say which source each one works on.
      why: That is the first thing to check, but these do say. Better wording would also leave a scout able to email a client.
    - id: approval
      text: The session pre-approves the whole server, so nothing is confirmed.
      why: Approval decides whether a chosen call runs. It does not change what the agent chooses from.
  culprits:
    - id: scout-tools
      text: '`tools: ["mcp__desk"]` on `scout`'
      correct: true
      why: Naming the server grants all its tools, including each one added later.
    - id: session-tools
      text: '`tools: ["Agent"]` on the session'
      why: That removes the other built-ins, which keeps every roster shorter.
    - id: scout-description
      text: '“Finds public sources on the web: sites, pages, news stories and patents.”'
      why: The role is clear. It is the roster that has outgrown it.
checks:
  - id: size
    title: Each subagent holds one to five tools
    kind: agent-roster-size
    params: { max: 5 }
    principle: A short list makes each choice easier. Five is this lab's target, not a limit of the product.
    lesson: roster-size#count
  - id: scout
    title: The scout has the public-web tools alone
    kind: agent-roster
    params:
      agent: scout
      sees: [mcp__desk__search_web, mcp__desk__search_news, mcp__desk__fetch_page, mcp__desk__search_patents]
      only: []
    principle: An agent that holds a tool from outside its role tends to use it, and badly.
    lesson: roster-size#roles
  - id: reader
    title: The reader has the upload tools alone
    kind: agent-roster
    params:
      agent: reader
      sees: [mcp__desk__search_uploads, mcp__desk__read_upload, mcp__desk__list_uploads, mcp__desk__extract_table, mcp__desk__transcribe_scan]
      only: []
    principle: Group tools by the job that they serve, not by the verb in their names.
    lesson: roster-size#specialists
  - id: analyst
    title: The analyst has the warehouse tools alone
    kind: agent-roster
    params:
      agent: analyst
      sees: [mcp__desk__run_query, mcp__desk__search_tables, mcp__desk__forecast_sales, mcp__desk__compute_statistics, mcp__desk__detect_outliers]
      only: []
    principle: A specialist needs everything that its own job takes, or it must hand work back.
    lesson: roster-size#specialists
  - id: writer
    title: The writer has the report tools alone
    kind: agent-roster
    params:
      agent: writer
      sees: [mcp__desk__draft_section, mcp__desk__format_citations, mcp__desk__export_pdf, mcp__desk__email_report]
      only: []
    principle: Keep an action with outside effects in the one role that is meant to take it.
    lesson: roster-size#roles
  - id: requests
    title: Requests still reach the right tool
    kind: agent-delegation
    params:
      requests:
        - { text: Find recent news stories about oat milk prices., expected: [mcp__desk__search_news] }
        - { text: Search the uploaded contracts for the phrase “exclusive supplier”., expected: [mcp__desk__search_uploads] }
        - *forecast
        - *citations
    principle: The coordinator routes by each subagent's description, so the tools must be where the descriptions say.
    lesson: roster-size#delegation
hints:
  - Read the four subagents' descriptions first. Each names one source or product.
  - Ignore the verbs. `search_uploads` and `search_tables` have nothing to do with the web.
  - The scout keeps the four public-web tools. The five that mention uploads go to the reader, the five on the warehouse to the analyst, and the four on the report to the writer.
solution:
  agents.subagents.0.tools: [mcp__desk__search_web, mcp__desk__search_news, mcp__desk__fetch_page, mcp__desk__search_patents]
  agents.subagents.1.tools: [mcp__desk__search_uploads, mcp__desk__read_upload, mcp__desk__list_uploads, mcp__desk__extract_table, mcp__desk__transcribe_scan]
  agents.subagents.2.tools: [mcp__desk__run_query, mcp__desk__search_tables, mcp__desk__forecast_sales, mcp__desk__compute_statistics, mcp__desk__detect_outliers]
  agents.subagents.3.tools: [mcp__desk__draft_section, mcp__desk__format_citations, mcp__desk__export_pdf, mcp__desk__email_report]
explanation:
  question: The system still has eighteen tools. Why should it now be more reliable?
  rubric:
    - Says that each choice is now made among a few tools, with the look-alikes apart.
    - Says that an agent cannot misuse a tool that it does not hold.
    - Says that the split follows roles, so that the coordinator can route by description.
  modelAnswer: >-
    No single decision involves eighteen options any more. The coordinator picks one of four roles, and that subagent
    picks among four or five tools, with the rival searches held elsewhere. The scout cannot email a client because it
    no longer sees that tool. Splitting by role matters, since the coordinator knows only each subagent's description.
debrief: |
  **On the exam,** eighteen tools against four or five is the guide's own contrast. When an agent misuses tools from
  outside its speciality, the answer restricts each subagent to its role. Prompt rules, examples or a larger model would
  leave the roster as it was.

  **Today,** those numbers are an illustration. Anthropic's documentation puts the decline past 30 to 50 tools and
  offers tool search for large catalogues. In the Agent SDK, a subagent whose `tools` is omitted inherits its parent's.
