title: Company due diligence
kind: research
text: >-
  Tern Capital researches private companies before it invests in them. A Claude coordinator sends subagents
  to search company registers, court records and the press, to read the contracts and accounts in the
  target's data room, and to draft a cited memo for the investment committee. Some of the sources are paid
  services, and the data room is confidential. The system began as a single agent a year ago and has grown
  by accretion: most tools were written in a hurry for one deal and then kept. Analysts now spend hours
  checking each memo. You are reviewing the tools, and how they are shared among the agents.
