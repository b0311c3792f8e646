title: What can the writer reach?
summary: A small version of the magazine’s team. Compare asking the writer not to search with taking search away.
simulator: agents
editable: [agents.subagents]
workspace:
  agents:
    mcpTools:
      - { name: mcp__desk__search_news, description: Searches this week's shipping news., readOnly: true }
      - { name: mcp__desk__load_article, description: Loads the full text of a news article., readOnly: true }
      - { name: mcp__desk__get_style_guide, description: Returns the magazine's house style., readOnly: true }
      - { name: mcp__desk__save_draft, description: Saves a draft of the briefing. }
      - { name: mcp__desk__send_email, description: Sends an email to any address. }
    options: { tools: [Agent], allowedTools: [mcp__desk] }
    subagents:
      - { name: researcher, description: Finds and reads shipping news. }
      - { name: writer, description: Drafts the briefing from findings., prompt: Do not search. Use only the findings provided. }
    calls:
      - &search { agent: writer, tool: mcp__desk__search_news, note: Outside its role }
      - &email { agent: writer, tool: mcp__desk__send_email, note: Nobody's role }
      - &save { agent: writer, tool: mcp__desk__save_draft, note: Its job }
steps:
  - label: Ask it not to
    note: Neither subagent has a `tools` list, so both inherit everything. The writer’s prompt says not to search, and if it does the call runs.
    claims: [{ kind: agent-call, params: { calls: [*search, *email, *save], fates: [runs] } }]
  - label: Give each its own list
    note: Search and email no longer exist for the writer, and it can still do its job.
    edits:
      agents.subagents.0.tools: [mcp__desk__search_news, mcp__desk__load_article]
      agents.subagents.1.tools: [mcp__desk__get_style_guide, mcp__desk__save_draft]
    claims:
      - { kind: agent-call, params: { calls: [*search, *email], fates: [unavailable] } }
      - { kind: agent-call, params: { calls: [*save], fates: [runs] } }
