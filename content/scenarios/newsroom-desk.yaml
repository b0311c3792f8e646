title: Investigations desk
kind: research
text: >-
  The Harbour Ledger's investigations desk uses a research system built on Claude. A coordinator directs
  subagents that search the paper's archive and the open web, read council minutes and leaked documents, and
  assemble a sourced dossier for a reporter. The archive and the document store are reached through MCP
  servers that the newsroom's two developers run. Nothing is published without a reporter checking it, but a
  missed source or a false lead can waste days. Reporters submit questions in their own words and rarely use
  the same phrasing twice. You are one of the two developers, and you have the full trace of every run.
