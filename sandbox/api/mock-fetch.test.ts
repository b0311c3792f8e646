import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createMockFetch } from './mock-fetch.ts';
import { modelProfiles } from './models.ts';
import { ask, mockSdk, order, parcel, weather } from './test-support.ts';
import { searchTool } from './tool-search.ts';

const create = (body, options?) => mockSdk().messages.create(body, options);
const kinds = (message) => message.content.map((block) => block.name ?? block.type);
const calls = (message) => message.content.filter((block) => block.type === 'tool_use');
const answered = (body, message, content = 'done', more = {}) => ({
  ...body,
  messages: [
    ...body.messages,
    { role: 'assistant', content: message.content },
    {
      role: 'user',
      content: calls(message).map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content, ...more })),
    },
  ],
});
const WEATHER = 'What is the weather in Paris?';
const BOTH = 'Get the weather in Paris and look up order ORD-77.';

describe('tool_choice', () => {
  test('auto gives a preamble and a call, or text alone', async () => {
    const message = await create(ask(WEATHER));
    expect([message.stop_reason, ...kinds(message)]).toEqual(['tool_use', 'text', 'get_weather']);
    expect(calls(message)[0].input).toEqual({ city: 'Paris' });
    expect(kinds(await create(ask('Tell me a joke about cats.')))).toEqual(['text']);
  });

  test('any and tool call with no preamble, whatever was asked', async () => {
    const any = await create(ask('Tell me a joke.', { tool_choice: { type: 'any' } }));
    expect(any.content.map(({ type }) => type)).toEqual(['tool_use']);
    const named = await create(ask(WEATHER, { tool_choice: { type: 'tool', name: 'lookup_order' } }));
    expect(kinds(named)).toEqual(['lookup_order']);
    expect(calls(named)[0].input).toEqual({ order_id: expect.any(String) });
  });

  test('none never calls', async () => {
    expect(kinds(await create(ask(WEATHER, { tool_choice: { type: 'none' } })))).toEqual(['text']);
  });

  test('two requests are parallel, or take two turns when that is disabled', async () => {
    expect(kinds(await create(ask(BOTH)))).toEqual(['text', 'get_weather', 'lookup_order']);
    const body = ask(BOTH, { tool_choice: { type: 'auto', disable_parallel_tool_use: true } });
    const first = await create(body);
    expect(kinds(first)).toEqual(['text', 'get_weather']);
    expect(kinds(await create(answered(body, first)))).toEqual(['text', 'lookup_order']);
  });
});

describe('conversations', () => {
  test('finishes with what the tool returned, error or not', async () => {
    const first = await create(ask(WEATHER));
    const done = await create(answered(ask(WEATHER), first, '18 degrees'));
    expect([done.stop_reason, done.content[0].text]).toEqual([
      'end_turn',
      'get_weather returned: 18 degrees',
    ]);
    const failed = await create(answered(ask(WEATHER), first, 'Timed out', { is_error: true }));
    expect(failed.content[0].text).toBe('get_weather failed: Timed out');
  });

  test('carries a value from one result into the next step', async () => {
    const body = ask('Look up order ORD-77, then track the parcel.');
    const first = await create(body);
    expect(kinds(first)).toEqual(['text', 'lookup_order']);
    const second = await create(answered(body, first, '{"shipment": {"trackingNumber": "ZX900"}}'));
    expect(calls(second)).toMatchObject([{ name: 'track_parcel', input: { tracking_number: 'ZX900' } }]);
  });

  test('takes up a new request that comes with the results', async () => {
    const body = answered(ask(WEATHER), await create(ask(WEATHER)));
    body.messages.at(-1).content.push({ type: 'text', text: 'Now look up order ORD-77.' });
    expect(kinds(await create(body))).toEqual(['text', 'lookup_order']);
  });

  test('asks for a missing value, and calls once it has one', async () => {
    const body = ask('Look up the status of my order.');
    const question = await create(body);
    expect([question.stop_reason, question.content[0].text]).toEqual([
      'end_turn',
      expect.stringContaining('order_id'),
    ]);
    body.messages.push({ role: 'assistant', content: question.content }, { role: 'user', content: 'ORD-77' });
    expect(calls(await create(body))).toMatchObject([
      { name: 'lookup_order', input: { order_id: 'ORD-77' } },
    ]);
  });

  test('thinks when asked to, and refuses an altered thinking block', async () => {
    const body = ask(WEATHER, { thinking: { type: 'adaptive' } });
    const first = await create(body);
    expect(kinds(first)).toEqual(['thinking', 'text', 'get_weather']);
    expect((await create(answered(body, first))).stop_reason).toBe('end_turn');
    first.content[0].thinking += ' And more.';
    await expect(create(answered(body, first))).rejects.toThrow('Invalid `signature`');
  });

  test('stops at max_tokens and at a stop sequence', async () => {
    const cut = await create(ask(WEATHER, { max_tokens: 2 }));
    expect([cut.stop_reason, cut.usage.output_tokens, calls(cut)]).toEqual(['max_tokens', 2, []]);
    const stopped = await create(ask(WEATHER, { stop_sequences: [' use'] }));
    expect(stopped).toMatchObject({
      stop_reason: 'stop_sequence',
      stop_sequence: ' use',
      content: [{ text: "I'll" }],
    });
  });
});

describe('tool search', () => {
  const deferred = [weather, order, parcel].map((tool) => ({ ...tool, defer_loading: true }));

  test('finds a deferred tool once, and leaves unfound ones out of the count', async () => {
    const body = ask(WEATHER, { tools: [searchTool, ...deferred] });
    const first = await create(body);
    expect(kinds(first)).toEqual(['tool_search_tool_bm25', 'tool_search_tool_result', 'text', 'get_weather']);
    expect(first.usage.input_tokens).toBeLessThan((await create(ask(WEATHER))).usage.input_tokens);
    const later = answered(body, first);
    later.messages.push(
      { role: 'assistant', content: 'Sunny.' },
      { role: 'user', content: 'And the weather in Rome?' },
    );
    expect(kinds(await create(later))).toEqual(['text', 'get_weather']);
  });

  test('forcing a deferred tool calls that tool and no other', async () => {
    const tools = [order, { ...weather, defer_loading: true }];
    const message = await create(ask(WEATHER, { tools, tool_choice: { type: 'tool', name: weather.name } }));
    expect(kinds(message)).toEqual(['get_weather']);
  });

  test.each([{ type: 'any' }, { type: 'tool', name: searchTool.name }])(
    'a search forced by %j is refused by name',
    async (tool_choice) => {
      await expect(create(ask(WEATHER, { tools: [searchTool], tool_choice }))).rejects.toThrow(
        'does not emulate forcing a call to the tool search tool',
      );
    },
  );

  test('a reference to an undeclared tool is refused', async () => {
    const body = ask(WEATHER);
    const next = answered(body, await create(body), [{ type: 'tool_reference', tool_name: 'gone' }]);
    await expect(create(next)).rejects.toThrow("Tool reference 'gone' not found");
  });

  test('a deferred tool is out of reach without a search tool', async () => {
    expect(kinds(await create(ask(WEATHER, { tools: [deferred[0], order] })))).not.toContain('get_weather');
  });
});

describe('x-mock-seed', () => {
  const twins = ['tool_a', 'tool_b'].map((name) => ({ ...weather, name }));
  const sample = (seed) =>
    create(ask(WEATHER, { tools: twins, tool_choice: { type: 'any' } }), {
      headers: { 'x-mock-seed': `${seed}` },
    });

  test('repeats exactly, and splits identical tools', async () => {
    expect(await sample(7)).toEqual(await sample(7));
    const names = await Promise.all(
      Array.from({ length: 60 }, async (_, seed) => kinds(await sample(seed))[0]),
    );
    const first = names.filter((name) => name === 'tool_a').length;
    expect(first).toBeGreaterThan(18);
    expect(first).toBeLessThan(42);
  });
});

test('the SDK’s tool runner completes a loop', async () => {
  const tools = [{ ...weather, parse: (input) => input, run: () => '18 degrees' }];
  const last = await mockSdk().beta.messages.toolRunner(ask(WEATHER, { tools }));
  expect(last.content[0].text).toBe('get_weather returned: 18 degrees');
});

test('a stream assembles into the same message', async () => {
  const tools = [searchTool, { ...weather, defer_loading: true }, order];
  const body = ask(`${BOTH} 🌧`, { tools, thinking: { type: 'adaptive' } });
  expect(await mockSdk().messages.stream(body).finalMessage()).toMatchObject(await create(body));
});

test('count_tokens agrees with usage, and forcing adds overhead', async () => {
  const { max_tokens: _, ...body } = ask(WEATHER);
  const count = async (fields) => (await mockSdk().messages.countTokens({ ...body, ...fields })).input_tokens;
  expect(await count({})).toBe((await create(ask(WEATHER))).usage.input_tokens);
  expect((await count({ tool_choice: { type: 'any' } })) - (await count({}))).toBe(120);
  await expect(count({ model: 'claude-opus-5-6', tool_choice: { type: 'any' } })).rejects.toThrow(
    'not supported',
  );
  await expect(count({ tools: [searchTool] })).rejects.toThrow('count_tokens');
});

test('lists every model across pages', async () => {
  const ids = [];
  for await (const { id } of mockSdk().models.list({ limit: 5 })) ids.push(id);
  expect(ids).toEqual(modelProfiles.map(({ id }) => id));
  expect(
    (await mockSdk().models.retrieve('claude-haiku-4-5')).capabilities.thinking.types.adaptive.supported,
  ).toBe(false);
});

test('any value in any field gets an answer in the API’s shape', async () => {
  const fetch = createMockFetch();
  const places = [
    (value) => value,
    ...['messages', 'tools', 'system', 'tool_choice', 'thinking'].map(
      (field) => (value) => ask('Hi', { [field]: value }),
    ),
    (value) => ask('Hi', { tools: [value] }),
    (value) =>
      ask('Hi', {
        tools: [{ name: 'a', input_schema: { type: 'object', properties: value } }],
        tool_choice: { type: 'any' },
      }),
    (value) => ask('Hi', { messages: [{ role: 'user', content: [value] }] }),
  ];
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...places), fc.jsonValue(), async (place, value) => {
      const response = await fetch('http://mock.invalid/v1/messages', {
        method: 'POST',
        body: JSON.stringify(place(value)),
      });
      expect(response.status).toBeLessThan(500);
      expect((await response.json()).type).toBe(response.ok ? 'message' : 'error');
    }),
  );
});

test('max_tokens of 0 writes the cache and generates nothing', async () => {
  const system = [{ type: 'text', text: 'Be kind. '.repeat(400), cache_control: { type: 'ephemeral' } }];
  const { content, stop_reason, usage } = await create(ask(WEATHER, { system, max_tokens: 0 }));
  expect([content, stop_reason, usage.output_tokens]).toEqual([[], 'max_tokens', 0]);
  expect(usage.cache_creation_input_tokens).toBeGreaterThan(0);
});
