import { expect, test } from 'vitest';
import { toolRefusals } from './refusals.ts';

const tool = (fields = {}, schema = {}) => ({
  name: 'a',
  input_schema: { type: 'object', ...schema },
  ...fields,
});
const strict = (property, name = 'a') =>
  tool({ name, strict: true }, { properties: { p: property }, additionalProperties: false });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const strictWith = (count, property, required) => {
  const names = times(count, (index) => `p${index}`);
  const properties = Object.fromEntries(names.map((name) => [name, property]));
  return tool({ strict: true }, { properties, required: required ? names : [], additionalProperties: false });
};

test.each([
  [
    [tool({ name: 'shelf.find' })],
    "tools.0.custom.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'",
  ],
  [[tool({ name: 'a'.repeat(129) })], 'tools.0.custom.name: String should match'],
  [[tool(), tool()], 'tools: Tool names must be unique.'],
  [[{ name: 'a' }], 'tools.0.custom.input_schema: Field required'],
  [[null], 'tools.0: Input should be a valid dictionary'],
  [[tool({ constructor: 1 })], 'tools.0.custom.constructor: Extra inputs are not permitted'],
  [[tool({ strict: 'yes' })], 'strict: Input should be a valid boolean'],
  [[tool({}, { type: 'array' })], "tools.0.custom.input_schema.type: Input should be 'object'"],
  [
    [tool({}, { anyOf: [{ required: ['id'] }, { required: ['slug'] }] })],
    'oneOf, allOf, or anyOf at the top level',
  ],
  [[tool({}, { properties: { p: { type: 'int' } } })], 'JSON schema is invalid'],
  [[tool({}, { properties: { 'ids[]': {} } })], 'Property keys should match'],
  [[tool({ input_examples: [{}] }, { required: ['id'] })], 'input_examples.0'],
  [[{ type: 'web_search_20260318', name: 'web_search', input_examples: [] }], 'input_examples'],
  [[strict({ type: 'object' })], "'additionalProperties' must be explicitly set to false"],
  [
    [strict({ type: 'integer', minimum: 1, maximum: 9 })],
    "tools.0.custom: For 'integer' type, properties maximum, minimum are not",
  ],
  [[strict({ type: 'array', minItems: 2 })], 'minItems'],
  [[strict({ oneOf: [{ type: 'string' }] })], 'oneOf'],
  [[strict({ type: 'string', anyOf: [{ const: 'a' }] })], "'anyOf' beside"],
  [[strict({ $ref: '#' })], 'recursive'],
  [[strict({ type: 'string', pattern: '(a)\\1' })], 'backreference'],
  [[{ ...strict({}), allowed_callers: ['code_execution_20260120'] }], 'code execution'],
  [
    times(21, (index) => strict({}, `t${index}`)),
    'Too many strict tools (21). The maximum number of strict tools supported is 20.',
  ],
  [[strictWith(25, {}, false)], 'optional parameters'],
  [[strictWith(17, { type: ['string', 'null'] }, true)], 'union-typed'],
  [[tool({ defer_loading: true })], 'All tools cannot be deferred.'],
  [
    [tool({ name: 'b' }), tool({ defer_loading: true, cache_control: { type: 'ephemeral' } })],
    "Tool 'a' cannot have both",
  ],
])('refusal %#: $1', (tools, message) => {
  expect(toolRefusals(tools).map((refusal) => refusal.message)).toEqual([expect.stringContaining(message)]);
});

test.each([
  [[]],
  [[tool({ name: 'a'.repeat(128), type: 'custom', cache_control: null })]],
  [[tool({ name: '__proto__' }), tool({ name: 'constructor' })]],
  [[tool({}, { properties: { p: { oneOf: [{ type: 'integer', minimum: 1 }, { $ref: '#' }] } } })]],
  [[strict({ type: 'array', minItems: 1, items: { anyOf: [{ type: 'string' }, { type: 'null' }] } })]],
  [[strictWith(24, {}, false)]],
  [
    [
      { type: 'tool_search_tool_bm25_20251119', name: 'tool_search_tool_bm25' },
      tool({ defer_loading: true }),
    ],
  ],
])('accepts list %#', (tools) => {
  expect(toolRefusals(tools)).toEqual([]);
});
