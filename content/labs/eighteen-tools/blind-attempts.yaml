# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: by role, in catalogue order
  edits:
    agents.subagents.0.tools:
    - mcp__desk__search_web
    - mcp__desk__search_news
    - mcp__desk__fetch_page
    - mcp__desk__search_patents
    agents.subagents.1.tools:
    - mcp__desk__search_uploads
    - mcp__desk__read_upload
    - mcp__desk__list_uploads
    - mcp__desk__extract_table
    - mcp__desk__transcribe_scan
    agents.subagents.2.tools:
    - mcp__desk__run_query
    - mcp__desk__search_tables
    - mcp__desk__forecast_sales
    - mcp__desk__compute_statistics
    - mcp__desk__detect_outliers
    agents.subagents.3.tools:
    - mcp__desk__draft_section
    - mcp__desk__format_citations
    - mcp__desk__export_pdf
    - mcp__desk__email_report
- name: by role, alphabetical
  edits:
    agents.subagents.0.tools:
    - mcp__desk__fetch_page
    - mcp__desk__search_news
    - mcp__desk__search_patents
    - mcp__desk__search_web
    agents.subagents.1.tools:
    - mcp__desk__extract_table
    - mcp__desk__list_uploads
    - mcp__desk__read_upload
    - mcp__desk__search_uploads
    - mcp__desk__transcribe_scan
    agents.subagents.2.tools:
    - mcp__desk__compute_statistics
    - mcp__desk__detect_outliers
    - mcp__desk__forecast_sales
    - mcp__desk__run_query
    - mcp__desk__search_tables
    agents.subagents.3.tools:
    - mcp__desk__draft_section
    - mcp__desk__email_report
    - mcp__desk__export_pdf
    - mcp__desk__format_citations
