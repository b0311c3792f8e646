import { expect, test } from 'vitest';
import { createPromptCache } from './cache.ts';
import { ask, mockSdk, order, weather } from './test-support.ts';

const breakpoint = { cache_control: { type: 'ephemeral' } };
const long = (word) => `${word} `.repeat(600);
const text = (word) => [{ type: 'text', text: long(word), ...breakpoint }];
const tools = [order, { ...weather, description: long('forecast'), ...breakpoint }];
const body = ask('', {
  tools,
  system: text('rule'),
  messages: [{ role: 'user', content: text('question') }],
});

async function readAfter(change) {
  const sdk = mockSdk();
  const first = await sdk.messages.create(body);
  const { usage } = await sdk.messages.create({ ...body, ...change });
  return { written: first.usage.cache_creation_input_tokens, read: usage.cache_read_input_tokens };
}

test('each change loses its own layer and those after it', async () => {
  const same = await readAfter({});
  const choice = await readAfter({ tool_choice: { type: 'none' } });
  const system = await readAfter({ system: text('other') });
  expect(same.read).toBe(same.written);
  expect(choice.read).toBeLessThan(same.read);
  expect(system.read).toBeLessThan(choice.read);
  expect(system.read).toBeGreaterThan(0);
  expect(await readAfter({ tool_choice: { type: 'auto', disable_parallel_tool_use: true } })).toEqual(choice);
  expect(await readAfter({ thinking: { type: 'adaptive' } })).toEqual(choice);
  expect(await readAfter({ speed: 'fast' })).toEqual(system);
  expect((await readAfter({ tools: tools.slice(1) })).read).toBe(0);
  expect((await readAfter({ model: 'claude-opus-5' })).read).toBe(0);
  expect(await readAfter({ tools: [...tools, { ...order, name: 'later', defer_loading: true }] })).toEqual(
    same,
  );
});

test('a top-level cache_control follows a growing conversation', async () => {
  const sdk = mockSdk();
  const opening = ask(long('question'), breakpoint);
  const first = await sdk.messages.create(opening);
  const messages = [
    ...opening.messages,
    { role: 'assistant', content: 'Yes.' },
    { role: 'user', content: 'More.' },
  ];
  const { usage } = await sdk.messages.create({ ...opening, messages });
  expect([usage.cache_read_input_tokens, usage.input_tokens]).toEqual([
    first.usage.cache_creation_input_tokens,
    0,
  ]);
});

test('an entry needs the minimum length, is refreshed by use and then expires', () => {
  let minutes = 0;
  const cache = createPromptCache(() => minutes * 60_000);
  const blocks = [{ layer: 'tools', prefix: 'a', tokens: 600, ttl: '5m' }];
  expect(cache(blocks, 1024)).toEqual({ read: 0, written: { '5m': 0, '1h': 0 }, uncached: 600 });
  const reads = [0, 4, 8, 14].map((time) => {
    minutes = time;
    return cache(blocks, 512).read;
  });
  expect(reads).toEqual([0, 600, 600, 0]);
});
