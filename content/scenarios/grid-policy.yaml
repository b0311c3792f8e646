title: Energy policy briefings
kind: research
text: >-
  Meridian Grid Analysis writes briefings on electricity markets for regulators and utilities. Its research
  system has a Claude coordinator and specialist subagents for web search, document analysis, statistics,
  synthesis and report writing. They draw on regulatory filings, consultation papers, news and a warehouse
  of price and demand data. Each subagent has its own prompt and its own list of tools, and returns its work
  to the coordinator. Clients pay for briefings in which every figure can be traced to a source, and they
  often want them the same day. You have been asked to cut the system's errors without making it slower or
  harder to maintain.
