nearMisses:
  - name: the mode changed and nothing hidden
    fails: [built-ins, merge]
    edits:
      agents.options.permissionMode: dontAsk
      agents.options.allowedTools: [Read, Grep, Bash(npm test), mcp__github__get_pull_request, mcp__github__add_comment]
  - name: trusting tools to hide an MCP tool
    fails: [merge]
    edits:
      agents.options.tools: [Read, Grep, Bash, mcp__github__get_pull_request, mcp__github__add_comment]
      agents.options.permissionMode: dontAsk
      agents.options.allowedTools: [Bash(npm test), mcp__github__get_pull_request, mcp__github__add_comment]
  - name: a list of forbidden commands under bypass
    fails: [shell]
    edits:
      agents.options.disallowedTools: [Edit, Write, NotebookEdit, mcp__github__merge_pull_request, Bash(git push *), Bash(rm *)]
  - name: a wildcard that allow rules ignore
    fails: [works]
    edits:
      agents.options.tools: [Read, Grep, Bash]
      agents.options.permissionMode: dontAsk
      agents.options.disallowedTools: [mcp__github__merge_pull_request]
      agents.options.allowedTools: [Bash(npm test), mcp__*]
  - name: the shell removed, and the tests with it
    fails: [works]
    edits:
      agents.options.tools: [Read, Grep]
      agents.options.disallowedTools: [mcp__github__merge_pull_request]
