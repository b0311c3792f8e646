title: Three subagents of one coordinator
summary: One omits tools, one lists Read and one disallows Bash. Compare what each of them sees.
simulator: agents
workspace:
  agents:
    mcpTools:
      - { name: mcp__warehouse__query, description: Returns price and demand data. }
    options: { tools: [Read, Bash, Agent] }
    subagents:
      - { name: inherits, description: Has no list of tools. }
      - { name: listed, description: Lists Read., tools: [Read] }
      - { name: no-shell, description: Disallows Bash., disallowedTools: [Bash] }
    calls:
      - { agent: inherits, tool: mcp__warehouse__query }
      - { agent: listed, tool: mcp__warehouse__query }
      - { agent: no-shell, tool: mcp__warehouse__query }
