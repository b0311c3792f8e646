title: The permission steps
summary: One agent under bypassPermissions, with a hook, a deny rule and an ask rule. See which step settles each call.
simulator: agents
order: 110
workspace:
  agents:
    mcpTools:
      - { name: mcp__github__get_issue, description: Returns one issue., readOnly: true }
      - { name: mcp__github__merge_pull_request, description: Merges a pull request. }
    options:
      allowedTools: [Read, mcp__github__get_*]
      disallowedTools: [WebFetch, Bash(rm *)]
      askRules: [Bash(git push *)]
      permissionMode: bypassPermissions
      allowDangerouslySkipPermissions: true
      hooks:
        - { matcher: Edit|Write, when: .env, decision: deny, reason: Secrets are edited by hand. }
    calls:
      - { tool: mcp__github__merge_pull_request, note: Not in allowedTools }
      - { tool: Bash, argument: rm -r build }
      - { tool: Bash, argument: /bin/rm -r build, note: The same command by its path }
      - { tool: Bash, argument: npm test && git push }
      - { tool: Edit, argument: .env }
      - { tool: WebFetch, argument: 'https://example.com/' }
