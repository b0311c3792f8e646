title: A legacy payroll system
kind: developer
text: >-
  Tallis Payroll runs on a fifteen-year-old Python monolith of about 6,000 files. The people who wrote it
  have left, the documentation is thin, and the same business rule is often reachable through several layers
  of helper modules. The twelve engineers who now maintain it use a Claude agent to find their way around,
  trace bugs and make small, careful changes. The agent has the built-in Read, Write, Edit, Bash, Grep and
  Glob tools, along with a few MCP servers for internal systems. A mistake can mean that people are paid
  wrongly, so every change is reviewed. You look after the agent's set-up and coach the team in using it.
