nearMisses:
  - name: the whole research kit
    fails: [scoped]
    edits: { agents.subagents.1.tools: [mcp__deals] }
  - name: web search instead of the narrow tool
    fails: [local, scoped]
    edits:
      agents.subagents.1.tools: [mcp__deals__draft_section, mcp__deals__format_citations, mcp__deals__search_web]
  - name: the narrow tool given to the researcher
    fails: [local]
    edits:
      agents.subagents.0.tools: [mcp__deals__search_web, mcp__deals__fetch_page, mcp__deals__search_filings, mcp__deals__confirm_fact]
  - name: raw access to the register
    fails: [scoped]
    edits:
      agents.subagents.1.tools: [mcp__deals__draft_section, mcp__deals__format_citations, mcp__deals__query_register]
