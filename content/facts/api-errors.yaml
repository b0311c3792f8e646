# Requests that the Messages API refuses. In a message, N and M are indexes, X is a name or id and … is an omission.
date: 2027-01-02
statements:
  - id: api.err.name
    title: "Illegal tool name"
    text: >-
      A tool’s name has a space, a dot or another illegal character, or is empty or too long. Use 1 to 128
      letters, digits, underscores and hyphens.
    response:
      status: 400
      message: >-
        tools.N.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'
    status: reported
    sources: [field-reports]
  - id: api.err.duplicate
    title: "Two tools with one name"
    text: >-
      Two definitions share a name. Rename one; a service prefix usually does it.
    response:
      status: 400
      message: >-
        tools: Tool names must be unique.
    status: reported
    sources: [field-reports]
  - id: api.err.root-type
    title: "Schema root is not an object"
    text: >-
      The root of `input_schema` has a type other than `object`. Make the value a property of an object.
    response:
      status: 400
      message: >-
        tools.N.custom.input_schema.type: Input should be 'object'
    status: reported
    sources: [field-reports]
  - id: api.err.root-union
    title: "Union at the schema root"
    text: >-
      The root of `input_schema` uses `oneOf`, `allOf` or `anyOf`. Move the union into a property, or split
      the tool.
    response:
      status: 400
      message: >-
        tools.N.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level
    status: reported
    sources: [field-reports]
  - id: api.err.schema
    title: "Invalid JSON Schema"
    text: >-
      `input_schema` is not valid under JSON Schema 2020-12. Check it against that draft’s meta-schema.
    response:
      status: 400
      message: >-
        tools.N.custom.input_schema: JSON schema is invalid. It must match JSON Schema draft 2020-12…
    status: reported
    sources: [field-reports]
  - id: api.err.property
    title: "Illegal property key"
    text: >-
      A parameter’s key is not 1 to 64 letters, digits, underscores, dots or hyphens. Rename it.
    response:
      status: 400
      message: >-
        tools.N.custom.input_schema.properties: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'
    status: reported
    sources: [field-reports]
  - id: api.err.choice-string
    title: "tool_choice given as a string"
    text: >-
      `tool_choice` is a bare string such as `"any"`. Send an object: `{"type": "any"}`.
    response:
      status: 400
      message: >-
        tool_choice: Input should be an object
    status: reported
    sources: [field-reports]
  - id: api.err.choice-unknown
    title: "Forcing a tool that is not there"
    text: >-
      `tool_choice` names a tool missing from `tools`. Declare it, or correct the name.
    response:
      status: 400
      message: >-
        Tool 'X' not found in provided tools
    status: reported
    sources: [field-reports]
  - id: api.err.choice-no-tools
    title: "any with no tools"
    text: >-
      `tool_choice` is `any` but the request has no tools. Add some, or drop `tool_choice`.
    response:
      status: 400
      message: >-
        tool_choice.any may only be specified while providing tools
    status: reported
    sources: [field-reports]
  - id: api.err.none-parallel
    title: "Parallel flag on none"
    text: >-
      `disable_parallel_tool_use` is set on `none`, which has no such field. Remove it.
    response:
      status: 400
      message: >-
        tool_choice.none.disable_parallel_tool_use: Extra inputs are not permitted
    status: reported
    sources: [field-reports]
  - id: api.err.forced-thinking
    title: "Forcing with manual thinking"
    text: >-
      A tool is forced while manual thinking is on. Use `auto`, or do without manual thinking.
    response:
      status: 400
      message: >-
        Thinking may not be enabled when tool_choice forces tool use.
    status: reported
    sources: [field-reports]
  - id: api.err.forced-model
    title: "Forcing on a model that refuses it"
    text: >-
      This model takes only `auto` and `none`. Use `auto` with an instruction and a strict tool, or a model
      that can be forced.
    response:
      status: 400
      message: >-
        tool_choice: type "tool" and "any" are not supported for this model.
    status: verified
    sources: [api-errors]
  - id: api.err.manual-thinking
    title: "Manual thinking on a newer model"
    text: >-
      Claude 4.7 and later do not take `thinking.type: "enabled"`. Use adaptive thinking.
    response:
      status: 400
      message: >-
        "thinking.type.enabled" is not supported for this model.…
    status: verified
    sources: [api-errors]
  - id: api.err.prefill
    title: "Prefilled assistant turn"
    text: >-
      On Claude 4.6 and later the last message may not be the assistant’s. End with a user message.
    response:
      status: 400
      message: >-
        This model does not support assistant message prefill.…
    status: verified
    sources: [api-errors]
  - id: api.err.temperature
    title: "Sampling parameter"
    text: >-
      The request sets `temperature` for Claude 4.7 or later. Remove it. This is the older API version’s
      wording.
    response:
      status: 400
      message: >-
        `temperature` is deprecated for this model.
    status: reported
    sources: [field-reports]
  - id: api.err.missing-result
    title: "Call without a result"
    text: >-
      A `tool_use` has no result in the next message, or text comes before the result. Put one result per call
      at the start of that message.
    response:
      status: 400
      message: >-
        messages.N: `tool_use` ids were found without `tool_result` blocks immediately after: X.…
    status: reported
    sources: [field-reports]
  - id: api.err.orphan-result
    title: "Result without a call"
    text: >-
      A `tool_result` cites an id that the previous message does not hold. Keep the assistant’s turn in the
      history and copy its id.
    response:
      status: 400
      message: >-
        messages.N.content.M: unexpected `tool_use_id` found in `tool_result` blocks: X.…
    status: reported
    sources: [field-reports]
  - id: api.err.double-result
    title: "Two results for one call"
    text: >-
      One call is answered twice. Send only its final result.
    response:
      status: 400
      message: >-
        each tool_use must have a single result. Found multiple `tool_result` blocks with id: X
    status: reported
    sources: [field-reports]
  - id: api.err.empty-error
    title: "Error result with no content"
    text: >-
      A result has `is_error: true` and nothing in `content`. Say what failed and what to do.
    response:
      status: 400
      message: >-
        messages.N.content.M.tool_result: content cannot be empty if `is_error` is true
    status: reported
    sources: [field-reports]
  - id: api.err.role
    title: "A tool role"
    text: >-
      A message has `role: "tool"`, which this API lacks. Results are blocks in a `user` message.
    response:
      status: 400
      message: >-
        messages: Unexpected role "tool".…
    status: reported
    sources: [field-reports]
  - id: api.err.strict-open
    title: "Open object in a strict tool"
    text: >-
      An object in a strict schema allows extra properties. Set `additionalProperties: false` on every object.
    response:
      status: 400
      message: >-
        For 'object' type, 'additionalProperties' must be explicitly set to false
    status: reported
    sources: [field-reports]
  - id: api.err.strict-bounds
    title: "Numeric bounds in a strict tool"
    text: >-
      A strict schema uses `minimum` or `maximum`. State the range in the description and check it in the
      handler.
    response:
      status: 400
      message: >-
        tools.N.custom: For 'integer' type, properties maximum, minimum are not supported
    status: reported
    sources: [field-reports]
  - id: api.err.strict-count
    title: "Too many strict tools"
    text: >-
      More than 20 tools are strict. Keep `strict` for those where a malformed call does harm.
    response:
      status: 400
      message: >-
        Too many strict tools (N). The maximum number of strict tools supported is 20.…
    status: reported
    sources: [field-reports]
  - id: api.err.all-deferred
    title: "Every tool deferred"
    text: >-
      All tools have `defer_loading: true`. Leave at least the search tool loaded.
    response:
      status: 400
      message: >-
        At least one tool must have defer_loading=false. All tools cannot be deferred.
    status: verified
    sources: [tool-search]
  - id: api.err.deferred-cache
    title: "Cache marker on a deferred tool"
    text: >-
      A deferred tool has `cache_control`. Move the marker to a loaded tool.
    response:
      status: 400
      message: >-
        Tool 'X' cannot have both defer_loading=true and cache_control set.…
    status: reported
    sources: [field-reports]
  - id: api.err.cors-header
    title: "Browser header missing"
    text: >-
      A browser called the API without the header that permits it. Set `dangerouslyAllowBrowser: true` in the
      SDK.
    response:
      status: 401
      message: >-
        CORS requests must set 'anthropic-dangerous-direct-browser-access' header
    status: reported
    sources: [field-reports]
  - id: api.err.cors-org
    title: "Organisation bars browser calls"
    text: >-
      The key is good, but its organisation does not allow calls from browsers. Call from a back end.
    response:
      status: 401
      message: >-
        CORS requests are not allowed for this Organization…
    status: verified
    sources: [api-errors]
