import { expect, test } from 'vitest';
import { requestError } from './check-request.ts';
import { createMockFetch } from './mock-fetch.ts';
import { ask, weather } from './test-support.ts';

const withTool = (fields) => ({ tools: [{ ...weather, ...fields }] });
const withSchema = (fields, more = {}) =>
  withTool({ input_schema: { ...weather.input_schema, ...fields }, ...more });
const user = (content) => ({ role: 'user', content });
const call = (id) => ({ type: 'tool_use', id, name: 'get_weather', input: {} });
const result = (id, fields = {}) => ({ type: 'tool_result', tool_use_id: id, content: 'ok', ...fields });
const afterCall = (...content) => ({
  messages: [user('Hi'), { role: 'assistant', content: [call('t1')] }, user(content)],
});
const note = { type: 'text', text: 'Here you are' };
const manual = { thinking: { type: 'enabled', budget_tokens: 1024 } };
const any = { tool_choice: { type: 'any' } };
const cached = { cache_control: { type: 'ephemeral' } };
const copies = (count, fields) => ({
  tools: Array.from({ length: count }, (_, i) => ({ ...weather, name: `t${i}`, ...fields })),
});

test.each([
  ['name', withTool({ name: 'get.weather' }), 'tools.0.custom.name: String should match pattern'],
  ['duplicate', { tools: [weather, weather] }, 'Tool names must be unique'],
  ['root-type', withSchema({ type: 'array' }), "input_schema.type: Input should be 'object'"],
  ['root-union', withSchema({ anyOf: [{}] }), 'at the top level'],
  ['schema', withSchema({ required: true }), 'JSON schema is invalid'],
  ['property', withSchema({ properties: { 'a b': {} } }), 'Property keys should match'],
  ['example', withTool({ input_examples: [{ city: 3 }] }), 'input_examples.0'],
  ['choice-string', { tool_choice: 'any' }, 'tool_choice: Input should be an object'],
  ['choice-unknown', { tool_choice: { type: 'tool', name: 'x' } }, "Tool 'x' not found in provided tools"],
  ['choice-no-tools', { ...any, tools: [] }, 'may only be specified while providing tools'],
  [
    'none-parallel',
    { tool_choice: { type: 'none', disable_parallel_tool_use: true } },
    'tool_choice.none.disable_parallel_tool_use: Extra inputs are not permitted',
  ],
  ['forced-thinking', { ...manual, ...any, model: 'claude-haiku-4-5' }, 'Thinking may not be enabled'],
  ['forced-model', { ...any, model: 'claude-sonnet-5-5' }, 'are not supported for this model'],
  ['manual-thinking', manual, '"thinking.type.enabled" is not supported'],
  [
    'thinking-type',
    { thinking: { type: 'adaptive' }, model: 'claude-haiku-4-5-20251001' },
    'is not supported',
  ],
  [
    'thinking-effort',
    { thinking: { type: 'disabled' }, output_config: { effort: 'max' }, model: 'claude-opus-5' },
    'effort',
  ],
  ['thinking-budget', { ...manual, max_tokens: 1024, model: 'claude-haiku-4-5' }, 'must be greater'],
  ['prefill', { messages: [user('Hi'), { role: 'assistant', content: '{' }] }, 'assistant message prefill'],
  ['temperature', { temperature: 0 }, '`temperature` is deprecated for this model.'],
  ['temperature', { temperature: 1, model: 'claude-haiku-4-5' }, '2026-10-21'],
  ['missing-result', afterCall(note), 'messages.1: `tool_use` ids were found without'],
  ['missing-result', afterCall(note, result('t1')), 'immediately after: t1'],
  ['missing-result', { messages: afterCall().messages.slice(0, 2) }, 'immediately after: t1'],
  ['orphan-result', afterCall(result('t1'), result('t2')), 'messages.2.content.1: unexpected `tool_use_id`'],
  ['double-result', afterCall(result('t1'), result('t1')), 'must have a single result'],
  [
    'empty-error',
    afterCall(result('t1', { is_error: true, content: '' })),
    'messages.2.content.0.tool_result: content cannot be empty',
  ],
  ['role', { messages: [{ role: 'tool', content: 'ok', tool_call_id: 't1' }] }, 'Unexpected role "tool"'],
  ['strict-open', withSchema({ additionalProperties: true }, { strict: true }), "'additionalProperties'"],
  [
    'strict-bounds',
    withSchema({ properties: { city: { type: 'integer', minimum: 1 } } }, { strict: true }),
    'not supported',
  ],
  ['strict-count', copies(21, { strict: true }), 'Too many strict tools (21)'],
  ['all-deferred', withTool({ defer_loading: true }), 'All tools cannot be deferred'],
  ['deferred-cache', withTool({ defer_loading: true, ...cached }), 'cannot have both'],
  ['breakpoints', copies(5, cached), 'Found 5'],
  ['shape', { max_tokens: undefined }, 'max_tokens: Field required'],
  ['shape', { tool_choice: { type: 'required' } }, "Input should be 'auto' or 'any' or 'tool' or 'none'"],
  [
    'shape',
    afterCall(result('t1', { isError: true })),
    'tool_result.isError: Extra inputs are not permitted',
  ],
  ['not-emulated', { tools: [{ type: 'web_search_20260209', name: 'web_search' }] }, 'web_search_20260209'],
  ['not-emulated', withTool({ allowed_callers: ['code_execution_20260120'] }), 'allowed_callers'],
  ['not-emulated', { messages: [user([{ type: 'image' }])] }, '`image` blocks'],
  ['not-emulated', { output_config: { format: { type: 'json_schema' } } }, 'output_config.format'],
])('%s is a 400 (%#)', (rule, fields, words) => {
  expect(requestError(ask('Hi', fields))).toEqual({
    status: 400,
    rule,
    message: expect.stringContaining(words),
  });
});

test.each([
  ['forcing with adaptive thinking', { ...any, thinking: { type: 'adaptive' } }],
  ['manual thinking under auto', { ...manual, model: 'claude-sonnet-4-6' }],
  ['text after the results', afterCall(result('t1'), note)],
  ['a result with no content', afterCall(result('t1', { content: undefined }))],
  [
    'prefill on an older model',
    { messages: [user('Hi'), { role: 'assistant', content: '{' }], model: 'claude-haiku-4-5' },
  ],
  ['a 128-character name', withTool({ name: 'a'.repeat(128) })],
])('accepts %s', (_, fields) => expect(requestError(ask('Hi', fields))).toBeUndefined());

test('the older API version allows sampling on older models, and defaults on newer ones', () => {
  const rule = (fields) => requestError(ask('Hi', fields), { version: '2023-06-01' })?.rule;
  expect(rule({ temperature: 0, model: 'claude-haiku-4-5' })).toBeUndefined();
  expect(rule({ temperature: 1 })).toBeUndefined();
  expect(rule({ temperature: 0 })).toBe('temperature');
});

test.each([
  [{ origin: 'http://mock.invalid' }, {}, 401, 'authentication_error', 'CORS requests must set'],
  [{ 'x-mock-error': 'cors-org' }, {}, 401, 'authentication_error', 'not allowed for this Organization'],
  [{ 'anthropic-beta': 'inline-tools-2026-09-15' }, {}, 400, 'invalid_request_error', 'does not emulate'],
  [{}, { model: 'claude-sonnet-4-5' }, 404, 'not_found_error', 'model: claude-sonnet-4-5'],
])('errors have the API’s shape: %j %j', async (headers, fields, status, type, words) => {
  const body = JSON.stringify(ask('Hi', fields));
  const response = await createMockFetch()('http://mock.invalid/v1/messages', {
    method: 'POST',
    headers,
    body,
  });
  expect(response.status).toBe(status);
  expect(await response.json()).toEqual({
    type: 'error',
    error: { type, message: expect.stringContaining(words) },
    request_id: response.headers.get('request-id'),
  });
});
