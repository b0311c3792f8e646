# The Messages API.
date: 2027-01-02
statements:
  - id: api.version
    title: "API version"
    text: >-
      Version 1.x of the SDK sends `anthropic-version: 2026-10-21`, the current version, and puts the key in
      `Authorization: Bearer`. Raw HTTP examples in the docs use `x-api-key` instead.
    status: verified
    sources: [sdk, versioning]
  - id: api.sampling
    title: "Sampling parameters"
    text: >-
      Under API version `2026-10-21`, a request that contains `temperature`, `top_p` or `top_k` gets a 400
      from any model, default values included. Under `2023-06-01`, Claude 4.7 and later take the defaults and
      nothing else.
    status: verified
    sources: [migration]
  - id: api.tool.fields
    title: "Fields of a tool definition"
    text: >-
      A tool must have a `name` and an `input_schema` whose root is `type: "object"`. It may also have
      `description`, `strict`, `input_examples`, `defer_loading`, `allowed_callers`, `cache_control`,
      `eager_input_streaming` and `type: "custom"`.
    status: verified
    sources: [sdk]
  - id: api.tool.name
    title: "Legal tool names"
    text: >-
      A tool name is 1 to 128 letters, digits, underscores or hyphens: `^[a-zA-Z0-9_-]{1,128}$`. The limit of
      64 comes from older documentation.
    status: verified
    sources: [define-tools]
  - id: api.tool.design
    title: "Anthropic’s advice on tool design"
    text: >-
      Anthropic treats the description as the thing that matters most, and asks for at least three or four
      sentences on what the tool does, when it should and should not be used, its parameters and its limits.
      The same page recommends prefixing names by service, returning only what the model needs (with stable
      identifiers, such as slugs or UUIDs), and gathering related operations under an `action` parameter. It
      warns that a parameter asking for the model’s reasoning may be met with a refusal.
    status: verified
    sources: [define-tools]
  - id: api.tool.examples
    title: "Input examples"
    text: >-
      An entry of `input_examples` that does not fit the schema makes the request a 400. A simple example
      costs roughly 20–50 tokens and a nested one 100–200. Server tools and the computer and browser toolsets
      do not take examples.
    status: verified
    sources: [define-tools]
  - id: api.tool-choice.auto
    title: "tool_choice: auto"
    text: >-
      With `{"type": "auto"}` the model may call tools or answer in text. It is the default when a request has
      tools. Adding `disable_parallel_tool_use: true` allows one call at most. Like every `tool_choice`, it is
      an object and governs one request.
    status: verified
    sources: [sdk, define-tools]
  - id: api.tool-choice.any
    title: "tool_choice: any"
    text: >-
      With `{"type": "any"}` the model has to call a tool, and chooses which. Adding
      `disable_parallel_tool_use: true` makes that exactly one call.
    status: verified
    sources: [sdk, define-tools]
  - id: api.tool-choice.tool
    title: "tool_choice: a named tool"
    text: >-
      With `{"type": "tool", "name": "…"}` the model has to call the tool named. Adding
      `disable_parallel_tool_use: true` makes that exactly one call.
    status: verified
    sources: [sdk, define-tools]
  - id: api.tool-choice.none
    title: "tool_choice: none"
    text: >-
      With `{"type": "none"}` the model cannot call a tool. It is the default when a request has no tools, and
      it has no `disable_parallel_tool_use` field.
    status: verified
    sources: [sdk, define-tools]
  - id: api.tool-choice.no-preamble
    title: "Forcing removes the preamble"
    text: >-
      Under `any` or a named tool the API prefills the start of the assistant’s turn, so the call comes with
      no text in front of it.
    status: verified
    sources: [define-tools]
  - id: api.tool-choice.thinking
    title: "Forcing and thinking"
    text: >-
      While manual thinking (`type: "enabled"`) is on, `tool_choice` must be `auto` or `none`. Adaptive
      thinking is no obstacle to forcing in itself.
    status: verified
    sources: [define-tools]
  - id: api.tool-choice.rejected
    title: "Models that refuse forcing"
    text: >-
      Opus 5.5 and 5.6, Sonnet 5.5 and 5.6, Fable 5.1 and 5.2, and Mythos 5.1 and 5.2 answer `any` or a named
      tool with a 400, however thinking is set, and so does `count_tokens` for them. In its place use `auto`
      with an instruction and a `strict` tool, or `output_config.format` when all you want is JSON of a fixed
      shape.
    status: verified
    sources: [api-errors]
  - id: api.thinking.replay
    title: "Replaying thinking blocks"
    text: >-
      Thinking blocks must go back exactly as they came. Newer models may answer 400 if one is replayed after
      `tools`, `system` or an earlier message has changed, so only ever append to a history.
    status: verified
    sources: [api-errors]
  - id: api.models.table
    title: "Models, prices and tool overhead"
    text: >-
      Models differ in price, in the kinds of thinking they accept and in whether they can be forced. Haiku
      5.5, Opus 5, Sonnet 5, Sonnet 4.6 and Haiku 4.5 accept forcing. Supplying tools adds a hidden system
      prompt to each request, on top of the definitions. Its size in tokens, for `auto` or `none` and then for
      `any` or a named tool, is 286 and 406 on Opus 5, 354 and 474 on Sonnet 5, 497 and 589 on Sonnet 4.6, and
      496 and 588 on Haiku 4.5.
    reportedPart: >-
      The overhead of the 5.5 models (286, and 406 for a forced Haiku 5.5), the price of Fable 5.2 and the
      long-prompt price of Haiku 5.5.
    status: verified
    sources: [sdk, api-errors, models, pricing]
  - id: api.models.retired
    title: "Retired models"
    text: >-
      Sonnet 4.5, Opus 4.1 and Mythos Preview can no longer be called. Opus 4.5 follows on 22 January 2027.
    status: verified
    sources: [sdk]
  - id: api.models.list
    title: "What the model list says"
    text: >-
      `GET /v1/models` gives each model’s id, name, lifecycle dates, token limits and, where known,
      capabilities such as structured outputs and the thinking types it supports. Nothing in it gives a price
      or says whether the model can be forced, so code has to be ready for that 400.
    status: verified
    sources: [sdk]
  - id: api.count-tokens
    title: "Counting tokens"
    text: >-
      `POST /v1/messages/count_tokens` returns a free estimate, `{input_tokens}`, for a `model` and `messages`
      with optional `system`, `tools`, `tool_choice` and `thinking`. It takes no `max_tokens`. The same text
      counts about 30% higher on Claude 4.7 and later than on earlier models.
    reportedPart: >-
      It rejects server tools, tool search among them.
    status: verified
    sources: [sdk, token-counting]
  - id: api.strict
    title: "Strict tools"
    text: >-
      `strict: true` on a tool constrains the name and arguments of its calls, and does nothing to make a call
      happen. Each object in the schema needs `additionalProperties: false`. Basic types, scalar `enum`,
      `const`, `anyOf`, some `allOf`, local `$ref`, common string formats, simple patterns and a `minItems` of
      0 or 1 are accepted. Bounds on numbers, string lengths or arrays are not, nor are `oneOf`, `not`,
      recursion, external `$ref`, `anyOf` next to `type` or `properties`, lookaround or backreferences. A
      request may hold 20 strict tools, 24 optional parameters and 16 union-typed ones. A refusal, a cut-off
      reply or an enum value’s capitalisation can still break the schema. All this holds up to the 5.5 models:
      later ones may stop with `schema_enforcement_failed`, few keywords outside the standard get past Sonnet
      5.6, and we could not confirm that 5.6 has the same limits.
    status: verified
    sources: [structured-outputs]
  - id: api.tool-search
    title: "Tool search"
    text: >-
      Tool search is switched on by declaring `tool_search_tool_regex_20251119` (patterns of up to 200
      characters) or `tool_search_tool_bm25_20251119` (queries of up to 500) and marking other tools
      `defer_loading: true`. The request still carries every definition, but a deferred one is kept out of the
      cached prefix and is loaded when a search finds it. A search returns five tools by default. Up to 10,000
      tools may be deferred, though never all of them, and they may be `strict`.
    status: verified
    sources: [tool-search]
  - id: api.tool-count
    title: "How many tools is too many"
    text: >-
      Anthropic’s docs say that selection gets worse past 30–50 tools, and suggest tool search once there are
      10 tools or 10,000 tokens of definitions. In their example five servers take about 55,000 tokens, and
      search removes more than 85% of that.
    status: verified
    sources: [tool-search]
  - id: api.programmatic
    title: "Programmatic tool calling"
    text: >-
      When code execution is declared, a tool with `allowed_callers: ["code_execution_20260120"]` can be
      called from a script that the model writes, and results along the way stay out of the model’s context.
      It cannot be combined with `strict`, `disable_parallel_tool_use`, MCP-connector tools, or forcing a tool
      that only scripts may call. Your reply to such a call may contain nothing but `tool_result` blocks.
      `allowed_callers` is not a security boundary.
    status: verified
    sources: [programmatic]
  - id: api.tool-changes
    title: "Changing tools mid-conversation"
    text: >-
      In beta, a `role: "system"` message placed after a user turn can carry `tool_addition` and
      `tool_removal` blocks, which alter the roster and leave the cache intact. The
      `mid-conversation-tool-changes-2026-07-01` header covers tools declared up front. The later
      `inline-tools-2026-09-15` header also takes new or replacement definitions, and lets every declared tool
      be deferred. Not all models support it: Sonnet 5 does not.
    status: verified
    sources: [sdk, system-messages]
  - id: api.result.pairing
    title: "Every call needs its result"
    text: >-
      The user message straight after a `tool_use` must hold a `tool_result` with the matching `tool_use_id`,
      and results come before any text in it. Results of calls made together go back together. `content` may
      be left out, and `is_error: true` says that the call failed. Whether calls run in sequence or at once is
      up to your code.
    status: verified
    sources: [handle-tool-calls, parallel-tool-use]
  - id: api.result.async
    title: "Results that are still running"
    text: >-
      From December 2026 a `tool_result` may have a `status` of `running`, `completed` or `failed` in place of
      `is_error`, never both. `running` requires the `wait_20261101` tool and lets further results follow for
      the same call.
    status: verified
    sources: [sdk]
  - id: api.stop-reasons
    title: "Stop reasons"
    text: >-
      A response stops with `end_turn`, `tool_use`, `max_tokens`, `stop_sequence`, `pause_turn`, `refusal`,
      `model_context_window_exceeded` or `schema_enforcement_failed`. After `pause_turn`, send the
      conversation again to carry on. After `schema_enforcement_failed`, throw the response away without
      running its calls.
    status: verified
    sources: [sdk]
  - id: api.cache.invalidation
    title: "What invalidates the prompt cache"
    text: >-
      The cached prefix runs tools, then system, then messages. Changing a tool definition loses all three.
      Changing the system text, web search, citations or `speed` loses system and messages. Changing
      `tool_choice`, `disable_parallel_tool_use` or images loses messages. Changing thinking or effort loses
      messages, and on some models the rest too. Finding a deferred tool loses nothing.
    status: verified
    sources: [tool-caching, prompt-caching]
  - id: api.browser
    title: "Calling the API from a browser"
    text: >-
      The SDK will not run in a browser without `dangerouslyAllowBrowser: true`, which sends
      `anthropic-dangerous-direct-browser-access: true`. Organisations with zero data retention or the
      Compliance API may be barred from browser calls altogether. They get a 401 although the key is good, and
      need a back end.
    status: verified
    sources: [sdk, api-errors]
  - id: api.errors.status
    title: "Error statuses"
    text: >-
      An error body is `{type: "error", error: {type, message}, request_id}`, sometimes with
      `error.details.error_code`. The types are `invalid_request_error` (400, also for a spend limit you set),
      `authentication_error` (401), `billing_error` (402), `permission_error` (403), `not_found_error` (404),
      `conflict_error` (409), `request_too_large` (413), `rate_limit_error` (429), `api_error` (500),
      `timeout_error` (504) and `overloaded_error` (529). A stream that began with a 200 can still end in an
      error.
    status: verified
    sources: [api-errors, sdk]
  - id: api.errors.retry
    title: "What the SDK retries"
    text: >-
      The SDK tries again, twice, after a connection failure or a 408, 409, 429 or 5xx, unless
      `x-should-retry` says otherwise. It waits for `retry-after-ms` or `retry-after` if either is sent;
      otherwise for half a second, doubling up to eight, less up to a quarter as jitter. A 429 for a tier’s
      spend cap has no `retry-after`, and retrying will not clear it.
    status: verified
    sources: [sdk, api-errors]
  - id: api.cache.usage
    title: "The usage counters"
    text: >-
      A response’s `usage` reports `cache_creation_input_tokens` written to the cache, `cache_read_input_tokens`
      read from it, and `input_tokens`. The request’s whole input is the sum of the three. Caching is asked for
      with `cache_control`, and a prefix below the model’s minimum length is not cached.
    status: verified
    sources: [sdk, prompt-caching]
  - id: api.tool-search.fields
    title: "What tool search looks at"
    text: >-
      Tool search matches against tool names, descriptions, argument names and argument descriptions. With the
      regex variant Claude writes a pattern; with the BM25 variant it writes a query in ordinary language.
    status: verified
    sources: [tool-search]
