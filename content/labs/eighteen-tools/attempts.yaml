nearMisses:
  - name: everyone inherits everything
    fails: [size, scout, reader, analyst, writer]
    edits: { agents.subagents.0.tools: null, agents.subagents.1.tools: null, agents.subagents.2.tools: null, agents.subagents.3.tools: null }
  - name: the surplus deleted
    fails: [size, reader, analyst, writer, requests]
    edits:
      agents.subagents.0.tools: [mcp__desk__search_web, mcp__desk__search_news, mcp__desk__fetch_page, mcp__desk__search_patents]
  - name: grouped by verb
    fails: [scout, reader, analyst, requests]
    edits:
      agents.subagents.0.tools: [mcp__desk__search_*]
      agents.subagents.1.tools: [mcp__desk__fetch_page, mcp__desk__read_upload, mcp__desk__list_uploads, mcp__desk__extract_table, mcp__desk__transcribe_scan]
      agents.subagents.2.tools: [mcp__desk__run_query, mcp__desk__forecast_sales, mcp__desk__compute_statistics, mcp__desk__detect_outliers]
      agents.subagents.3.tools: [mcp__desk__draft_section, mcp__desk__format_citations, mcp__desk__export_pdf, mcp__desk__email_report]
  - name: copied, not moved
    fails: [size, scout]
    edits:
      agents.subagents.3.tools: [mcp__desk__draft_section, mcp__desk__format_citations, mcp__desk__export_pdf, mcp__desk__email_report]
