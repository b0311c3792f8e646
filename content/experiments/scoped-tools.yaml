title: A shortcut for the common case
summary: Follow a quick check and a real question from the writer, with and without one narrow tool.
simulator: agents
editable: [agents.subagents]
workspace:
  agents:
    mcpTools:
      - { name: mcp__desk__search_news, description: Searches the news for new sources and coverage of a shipping story., readOnly: true }
      - name: mcp__desk__check_fact
        description: Confirms one name, date or figure against the sources already gathered. It cannot find new sources.
        readOnly: true
      - { name: mcp__desk__save_draft, description: Saves a draft of the briefing. }
    options: { tools: [Agent], allowedTools: [mcp__desk] }
    subagents:
      - name: researcher
        description: Searches the news for sources, and confirms names, dates and figures.
        tools: [mcp__desk__search_news, mcp__desk__check_fact]
      - { name: writer, description: Drafts the briefing from findings., tools: [mcp__desk__save_draft] }
    requests:
      - &quick { from: writer, text: Confirm the figure of 3.4 million containers for Rotterdam., expected: [mcp__desk__check_fact] }
      - &hard { from: writer, text: Search the news for coverage of why the port strike ended., expected: [mcp__desk__search_news] }
steps:
  - label: Strict roles
    note: Both needs go back to the coordinator and on to the researcher, however small they are.
    claims: [{ kind: agent-delegation, params: { route: coordinator } }]
  - label: Add check_fact
    note: The writer confirms the figure itself. The real question still goes through the coordinator.
    edits:
      agents.subagents.1.tools: [mcp__desk__save_draft, mcp__desk__check_fact]
    claims:
      - { kind: agent-delegation, params: { requests: [*quick], route: local } }
      - { kind: agent-delegation, params: { requests: [*hard], route: coordinator } }
