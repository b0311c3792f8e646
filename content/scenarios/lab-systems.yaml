title: Hospital laboratory software
kind: developer
text: >-
  Corvid Diagnostics makes software that moves test orders and results between hospital laboratories and
  their analysers. The code is a mixture of old and new services, with a large relational database and many
  customer-specific configuration files. The platform team is building a developer assistant on Claude that
  answers questions about the code, reviews changes, runs tests and drafts fixes. It uses built-in tools for
  files and commands, MCP servers for the database and internal documentation, and subagents for larger
  jobs. Auditors expect the team to show what each part of the assistant can and cannot do. You are the
  architect who signs off its design.
