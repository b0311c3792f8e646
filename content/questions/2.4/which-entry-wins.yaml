options:
  bare: >-
    `prod.example`, with no header
  local: >-
    `staging.example`, with no header
  merged: >-
    `staging.example`, with the `X-Team` header
  project: >-
    `prod.example`, with the `X-Team` header

questions:
  - id: which-entry-wins-1
    points: [2.4.1]
    frame: today
    difficulty: 3
    scenario: freight-platform
    stem: |-
      The approved `.mcp.json` defines `rates` at `prod.example`, with an `X-Team` header. In the same project, you once ran this and gave no scope:

      ```sh
      claude mcp add -t http rates \
        https://staging.example/mcp
      ```

      Where does your session connect?
    key: [local]
    why:
      bare: This takes the address from one entry and the headers from the other.
      local: >-
        The default scope is local, which outranks project. The winning entry is used whole.
      merged: >-
        Many kinds of configuration are layered field by field, but MCP entries are never merged between
        scopes.
      project: Your colleagues get this, but your local entry hides it.
    pivot: With no scope given, your entry is local.
    lesson: mcp-scopes#precedence
    facts: [mcp.precedence, mcp.scopes]
    lab: invisible-server
    preset: question-which-entry-wins

  - id: which-entry-wins-2
    points: [2.4.6]
    frame: today
    difficulty: 3
    scenario: freight-platform
    stem: |-
      The approved `.mcp.json` defines `rates` at `prod.example`, with an `X-Team` header. In the same project, you once ran this:

      ```sh
      claude mcp add -s user -t http rates \
        https://staging.example/mcp
      ```

      Where does your session connect?
    key: [project]
    why:
      bare: The winning entry keeps its own headers.
      local: >-
        A user entry ranks below the project's. It applies in your other repositories.
      merged: >-
        Many kinds of configuration are layered field by field, but MCP entries are never merged between
        scopes.
      project: Project scope outranks user scope, and its entry is used whole.
    pivot: Your entry is at user scope.
    lesson: mcp-scopes#precedence
    facts: [mcp.precedence, mcp.scopes]
    lab: invisible-server
    preset: question-which-entry-wins
