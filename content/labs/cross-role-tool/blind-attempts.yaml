# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: writer gains confirm_fact
  edits:
    agents.subagents.1.tools:
    - mcp__deals__draft_section
    - mcp__deals__format_citations
    - mcp__deals__confirm_fact
- name: both gain confirm_fact
  edits:
    agents.subagents.0.tools:
    - mcp__deals__search_web
    - mcp__deals__fetch_page
    - mcp__deals__search_filings
    - mcp__deals__confirm_fact
    agents.subagents.1.tools:
    - mcp__deals__confirm_fact
    - mcp__deals__draft_section
    - mcp__deals__format_citations
