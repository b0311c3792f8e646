options:
  bare: A tool that has a schema and no description
  dot: A tool whose name is `billing.get_invoice`
  empty: A tool whose object schema has no properties
  long: A tool whose name is 90 letters long
  union: A tool whose schema has `oneOf` at its top level

questions:
  - id: refused-definitions
    points: [2.1.2]
    frame: today
    difficulty: 2
    stem: >-
      You are passing an MCP server's tools to the Messages API, mapping `inputSchema` to `input_schema` and
      changing nothing else. Which of them would make the API refuse the request? Select two.
    key: [dot, union]
    why:
      bare: >-
        A description is optional, although the tool will be chosen badly without one.
      dot: >-
        MCP allows dots in names. The Messages API allows only letters, digits, underscores and hyphens.
      empty: A tool may take no arguments.
      long: The limit is 128 characters. Older pages gave 64.
      union: It is valid JSON Schema, but the API refuses a combinator at the root.
    lesson: tool-use-loop#definitions
    facts: [api.tool.name, api.tool.fields, api.err.root-union, myth.name-64, mcp.tool.shape]
    preset: refused-definitions
