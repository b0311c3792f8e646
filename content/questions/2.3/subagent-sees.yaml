options:
  builtins: Read and Bash
  inherits: Read, Bash and the warehouse tools
  listed: Read and nothing else
  minus: Read and the warehouse tools

questions:
  - id: subagent-sees-1
    points: [2.3.2]
    frame: today
    difficulty: 2
    scenario: grid-policy
    stem: >-
      An Agent SDK coordinator has Read, Bash and the tools of a `warehouse` MCP server. It delegates to a
      subagent whose definition has a `description`, a `prompt` and no other field. Setting delegation
      aside, which tools does the subagent have?
    key: [inherits]
    why:
      builtins: MCP tools are inherited along with the built-ins.
      inherits: >-
        With no list, a subagent gets its parent's built-in and MCP tools. A narrow role has to be stated.
      listed: >-
        That would take `tools: ['Read']`.
      minus: >-
        Nothing in the definition removes Bash. That would take `disallowedTools: ['Bash']`.
    pivot: The definition omits `tools`.
    lesson: sdk-permissions#inheritance
    facts: [sdk.agent.inherit, myth.no-inherit]
    lab: eighteen-tools
    preset: question-subagent-sees

  - id: subagent-sees-2
    points: [2.3.5]
    frame: today
    difficulty: 3
    scenario: grid-policy
    stem: >-
      An Agent SDK coordinator has Read, Bash and the tools of a `warehouse` MCP server. It delegates to a
      subagent whose definition has a `description`, a `prompt` and `tools: ['Read']`. Setting delegation
      aside, which tools does the subagent have?
    key: [listed]
    why:
      builtins: >-
        Bash is not in the list. A subagent's list replaces what it would inherit, built-ins included.
      inherits: Inheritance applies only when the list is omitted.
      listed: >-
        On a subagent, `tools` is the whole roster, and restricts MCP tools too.
      minus: >-
        The top-level `tools` option leaves MCP tools alone, but a subagent's does not.
    pivot: The definition has a `tools` list.
    lesson: sdk-permissions#inheritance
    facts: [sdk.agent.inherit, sdk.tools]
    lab: eighteen-tools
    preset: question-subagent-sees

  - id: subagent-sees-3
    points: [2.3.5]
    frame: today
    difficulty: 2
    scenario: grid-policy
    stem: >-
      An Agent SDK coordinator has Read, Bash and the tools of a `warehouse` MCP server. It delegates to a
      subagent whose definition has a `description`, a `prompt` and `disallowedTools: ['Bash']`. Setting
      delegation aside, which tools does the subagent have?
    key: [minus]
    why:
      builtins: >-
        Bash is the one tool that has been removed. This reads `disallowedTools` as a list of what to keep.
      inherits: A subagent's `disallowedTools` takes the tool out of what it inherits.
      listed: >-
        Only a `tools` list, or another exclusion, would drop the warehouse tools.
      minus: With no `tools` list it inherits everything, less what it disallows.
    pivot: The definition omits `tools` and disallows one.
    lesson: sdk-permissions#inheritance
    facts: [sdk.agent.inherit]
    lab: eighteen-tools
    preset: question-subagent-sees
