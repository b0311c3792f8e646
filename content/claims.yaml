# Outcomes that a lesson's prose states and its experiment does not show. A test finds each quotation in its
# lesson, and puts the claim to the engine.
- lesson: tool-use-loop
  says: this one has none, and says so with a 400
  workspace: { prompts: &ask [{ text: Hello }], messages: [{ role: tool, content: 4 bikes }] }
  claims: [{ kind: request-accepted, passes: false, shows: [Unexpected role] }]
- lesson: split-or-merge
  says: putting a `oneOf` at the top of the schema
  workspace:
    prompts: *ask
    tools: [{ name: process_recording, input_schema: { type: object, oneOf: [{ required: [episode] }] } }]
  claims: [{ kind: request-accepted, passes: false, shows: [at the top level] }]
- lesson: parameters-and-results
  says: one bad name fails the whole request
  workspace: { prompts: *ask, tools: [&tool { name: search, input_schema: &object { type: object } }, { name: workshop.search, input_schema: *object }] }
  claims: [{ kind: request-accepted, passes: false, shows: [should match pattern] }]
- lesson: parameters-and-results
  says: one that does not fit makes the request a 400
  workspace:
    prompts: *ask
    tools: [{ name: search, input_schema: { type: object, required: [status] }, input_examples: [{}] }]
  claims: [{ kind: request-accepted, passes: false, shows: [input_examples] }]
- lesson: empty-or-failed
  says: An error result with no content is reported to be refused
  workspace:
    prompts: *ask
    tools: [*tool]
    messages:
      - { role: user, content: Check it. }
      - { role: assistant, content: [{ type: tool_use, id: toolu_A, name: search, input: {} }] }
      - { role: user, content: [{ type: tool_result, tool_use_id: toolu_A, is_error: true, content: '' }] }
  claims: [{ kind: request-accepted, passes: false, shows: [cannot be empty] }]
- lesson: forcing-a-step
  says: It permits only `auto` and `none`
  workspace: { prompts: *ask, tools: [*tool], model: claude-sonnet-4-6, thinking: manual, toolChoices: [{ type: any }] }
  claims: [{ kind: request-accepted, passes: false, shows: [Thinking may not be enabled] }]
- lesson: forcing-a-step
  says: Adaptive thinking has no such rule
  workspace: { prompts: *ask, tools: [*tool], model: claude-sonnet-5, thinking: adaptive, toolChoices: [{ type: any }] }
  claims: [{ kind: request-accepted }]
- lesson: large-catalogues
  says: At least one tool must be
  workspace: { prompts: *ask, tools: [{ name: search, input_schema: *object, defer_loading: true }] }
  claims: [{ kind: request-accepted, passes: false, shows: [cannot be deferred] }]
- lesson: large-catalogues
  says: Every object needs `additionalProperties
  workspace: { prompts: *ask, tools: [{ name: search, input_schema: *object, strict: true }] }
  claims: [{ kind: request-accepted, passes: false, shows: [additionalProperties] }]
- lesson: mcp-scopes
  says: Her original local entry is still there, and it is winning
  workspace:
    mcpConfig:
      projectFile: &shared '{"mcpServers": {"incidents": {"type": "http", "url": "https://new.example.com/mcp"}}}'
      commands: claude mcp add --transport http incidents https://old.example.com/mcp
  claims: [{ kind: mcp-resolves, params: { expect: [{ viewer: you, server: incidents, scope: local }] } }]
- lesson: mcp-scopes
  says: The same entry at *user* scope would do nothing in this project
  workspace:
    mcpConfig:
      projectFile: *shared
      commands: claude mcp add --scope user --transport http incidents https://staging.example.com/mcp
  claims: [{ kind: mcp-resolves, params: { expect: [{ viewer: you, server: incidents, scope: project }] } }]
- lesson: mcp-scopes
  says: a remote entry that gives only a `url` is skipped
  workspace: { mcpConfig: { projectFile: '{"mcpServers": {"incidents": {"url": "https://example.com/mcp"}}}' } }
  claims: [{ kind: mcp-resolves, params: { expect: [{ viewer: you, server: incidents }] }, passes: false, shows: [type] }]
- lesson: mcp-secrets
  says: Inside double quotes, a POSIX shell expands the variable
  workspace:
    mcpConfig:
      env: &token INCIDENTS_TOKEN=inc_example_7Hq2noor
      commands: >-
        claude mcp add --scope project --transport http incidents https://incidents.example.com/mcp
        --header "Authorization: Bearer ${INCIDENTS_TOKEN}"
  claims: [{ kind: mcp-no-secrets, passes: false }]
- lesson: mcp-secrets
  says: Single quotes pass the placeholder through
  workspace:
    mcpConfig:
      env: *token
      commands: >-
        claude mcp add --scope project --transport http incidents https://incidents.example.com/mcp
        --header 'Authorization: Bearer ${INCIDENTS_TOKEN}'
  claims:
    - { kind: mcp-no-secrets }
    - { kind: mcp-resolves, params: { expect: [{ viewer: teammate, server: incidents }] } }
- lesson: mcp-secrets
  says: Claude Code does *not* fall back on the default
  workspace:
    mcpConfig:
      env: LEVEL=
      projectFile: '{"mcpServers": {"schema": {"command": "node", "env": {"LEVEL": "${LEVEL:-info}"}}}}'
  claims: [{ kind: mcp-resolves, params: { expect: [{ viewer: you, server: schema, values: { env.LEVEL: '' } }] } }]
- lesson: mcp-adoption
  says: Every MCP tool, but only as a deny rule
  workspace:
    agents: { mcpTools: [{ name: mcp__index__find_callers }], options: { allowedTools: ['mcp__*'] } }
  claims: [{ kind: agent-call, params: { calls: [{ tool: mcp__index__find_callers }], fates: [asks] } }]
- lesson: editing-files
  says: |-
    +imharbour { reharbour } from './log';
    +const harbour = findPort(code);
    +reharbour('harbour_closed', harbour);
  workspace:
    builtins:
      repository: empty
      mustReadFirst: false
      files: { a.ts: "import { report } from './log';\nconst port = findPort(code);\nreport('port_closed', port);\n" }
      calls:
        - { tool: Edit, input: { file_path: /repo/a.ts, old_string: port, new_string: harbour, replace_all: true } }
        - { tool: Read, input: { file_path: /repo/a.ts } }
  claims:
    - kind: builtins-result
      params: { includes: ['imharbour { reharbour }', const harbour = findPort(code), "reharbour('harbour_closed', harbour)"] }
- lesson: sdk-permissions
  says: '`Bash(rm *)` does not stop `/bin/rm`'
  workspace: { agents: { options: { allowedTools: [Bash], disallowedTools: ['Bash(rm *)'] } } }
  claims:
    - { kind: agent-call, params: { calls: [{ tool: Bash, argument: rm notes.txt }], fates: [denied] } }
    - { kind: agent-call, params: { calls: [{ tool: Bash, argument: /bin/rm notes.txt }], fates: [runs] } }
- lesson: sdk-permissions
  says: plain `mcp__review` matches nothing
  workspace:
    agents:
      mcpTools: [{ name: mcp__review__add_comment }]
      options: { allowedTools: [mcp__review], hooks: [{ matcher: mcp__review, decision: deny }] }
  claims: [{ kind: agent-call, params: { calls: [{ tool: mcp__review__add_comment }], fates: [runs] } }]
