title: Read, Write, Edit, Grep and Glob
summary: Make the calls yourself on a small shop's repository, with the real parameters, the errors, a diff and the context that each one costs.
simulator: builtins
workspace:
  builtins:
    budget: 800
    disallowedTools: ['Bash(rm *)', 'Read(.env)']
    calls:
      - { tool: Grep, input: { pattern: TODO, output_mode: content } }
      - { tool: Glob, input: { pattern: 'src/config/*.ts' } }
      - { tool: Read, input: { file_path: /repo/src/config/upstreams.ts } }
      - tool: Edit
        input: { file_path: /repo/src/config/upstreams.ts, old_string: 'timeoutMs: 5000', new_string: 'timeoutMs: 8000' }
      - tool: Edit
        input: { file_path: /repo/src/config/upstreams.ts, old_string: mailer.example.com, new_string: mail.example.com }
