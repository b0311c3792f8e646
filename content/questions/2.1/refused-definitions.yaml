options:
  invoice: The invoice tool
  payment: The payment tool
  plans: The plans tool
  report: The report tool
  usage: The usage tool

questions:
  - id: refused-definitions
    points: [2.1.2]
    frame: today
    difficulty: 2
    stem: |-
      You are passing an MCP server's five tools to the Messages API. Each `input_schema` has `type: object`, and these are their only unusual features:

      ```yaml
      invoice: {name: billing.get_invoice}
      payment: {input_schema: {oneOf: [{}, {}]}}
      plans: {input_schema: {properties: {}}}
      report: {name: a name of 90 letters}
      usage: {description: left out}
      ```

      Which would make the API refuse the request? Select two.
    key: [invoice, payment]
    why:
      invoice: >-
        MCP allows dots in names. The Messages API allows only letters, digits, underscores and hyphens.
      payment: >-
        It is valid JSON Schema, but the API is reported to refuse `oneOf`, `anyOf` and `allOf` at the root.
      plans: >-
        An empty `properties` looks unfinished, but a tool may take no arguments.
      report: The limit is 128 characters. Older pages gave 64.
      usage: >-
        A description is optional, although the tool will be chosen badly without one.
    pivot: >-
      What counts is which characters a name holds, and what stands at the root of a schema.
    lesson: parameters-and-results#names
    facts: [api.tool.name, api.tool.fields, api.err.root-union, myth.name-64, mcp.tool.shape]
    preset: refused-definitions

  - id: refused-definitions-2
    points: [2.1.2]
    frame: today
    difficulty: 3
    stem: |-
      You are passing an MCP server's five tools to the Messages API. Each `input_schema` has `type: object`, and these are their only unusual features:

      ```yaml
      invoice: {name: Billing-Get-Invoice}
      payment:
        input_schema:
          properties: {method: {oneOf: [{}, {}]}}
      plans: {input_schema: {properties: {}}}
      report: {name: a name of 140 letters}
      usage:
        input_schema: {required: [month]}
        input_examples: [{}]
      ```

      Which would make the API refuse the request? Select two.
    key: [report, usage]
    why:
      invoice: Capitals and hyphens are both allowed in a name.
      payment: >-
        The reported refusal is of a combinator at the root of a schema. Inside a property of a tool that is
        not strict, it is accepted.
      plans: >-
        An empty `properties` looks unfinished, but a tool may take no arguments.
      report: A name may have at most 128 characters.
      usage: >-
        Every example has to satisfy the schema, and this one lacks the required `month`.
    pivot: >-
      What counts is how long a name is, and whether an example fits its schema.
    lesson: parameters-and-results#examples
    facts: [api.tool.name, api.tool.examples, api.err.root-union]
