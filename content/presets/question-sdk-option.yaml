title: Hide, approve or check a tool
summary: >-
  Nothing is configured yet. Try each of tools, allowedTools, disallowedTools and a hook on these four calls.
simulator: agents
workspace:
  agents:
    mcpTools:
      - { name: mcp__db__drop_table, description: Deletes a table. }
      - { name: mcp__db__query, description: Runs a query for one site. }
      - { name: mcp__docs__search, description: Searches the documentation. }
    calls:
      - { tool: mcp__db__drop_table }
      - { tool: mcp__docs__search }
      - { tool: mcp__db__query, argument: site=leeds }
      - { tool: WebFetch, argument: 'https://example.com/' }
