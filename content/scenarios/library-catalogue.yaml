title: A public library system
kind: developer
text: >-
  Shelfmark supplies catalogue and lending software to ninety public libraries. Its main application has
  grown for twelve years and has been reorganised twice, leaving old module names that forward to new ones.
  A team of eight maintains it with Claude Code, using the built-in tools to search, read and change files,
  and MCP servers to reach the issue tracker and a copy of the database. Two of the eight joined last month
  and lean on the agent to learn the code. The repository is shared with the libraries' own IT staff. You
  are the senior engineer who sets the team's conventions and reviews how the agent is used.
