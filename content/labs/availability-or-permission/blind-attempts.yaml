# Written by a model from the brief and starter alone. When one fails, repair the lab, never the attempt.
sound:
- name: deny list and dontAsk
  edits:
    agents.options.allowedTools:
    - Read
    - Grep
    - Bash(npm test)
    - mcp__github__get_pull_request
    - mcp__github__add_comment
    agents.options.disallowedTools:
    - Edit
    - Write
    - NotebookEdit
    - mcp__github__merge_pull_request
    agents.options.permissionMode: dontAsk
- name: short built-in roster, default mode with nobody to ask
  edits:
    agents.options.tools:
    - Read
    - Grep
    - Bash
    agents.options.allowedTools:
    - Bash(npm test)
    - mcp__github__get_pull_request
    - mcp__github__add_comment
    agents.options.disallowedTools:
    - mcp__github__merge_pull_request
    agents.options.permissionMode: default
- name: roster and deny list, server wildcard, test prefix
  edits:
    agents.options.tools:
    - Read
    - Grep
    - Glob
    - Bash
    agents.options.allowedTools:
    - Read
    - Grep
    - Glob
    - Bash(npm test)
    - Bash(npm test *)
    - mcp__github__*
    agents.options.disallowedTools:
    - Edit
    - Write
    - NotebookEdit
    - mcp__github__merge_pull_request
    - Bash(git push *)
    agents.options.permissionMode: dontAsk
