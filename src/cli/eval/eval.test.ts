import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createMockFetch } from '../../../sandbox/api/mock-fetch.ts';
import { limits } from '../../../sandbox/limits.ts';
import { tool } from '../../../sandbox/selector/test-support.ts';
import { allowingInputError, damaged } from '../../../sandbox/tools/fixtures/damage.ts';
import { run } from '../commands/eval.ts';
import { casesIn } from './cases.ts';

const folder = mkdtempSync(join(tmpdir(), 'eval-'));
const tools = [
  tool('get_weather', 'Gets the current weather for a city.', { city: 'The city' }),
  tool('lookup_order', 'Returns the status of an order.', { order_id: 'The order number' }),
];
const weather = {
  id: 'a',
  prompt: 'What is the weather in Oslo?',
  tools,
  expected: ['get_weather'],
  arguments: { city: 'Oslo' },
};
const chat = { prompt: 'Thanks, goodbye!', tools, expected: [], note: 'ignored' };
const mislabelled = { id: 3, prompt: 'What is the status of order 4417?', tools, expected: ['get_weather'] };
const lines = (...cases) => cases.map((item) => JSON.stringify(item)).join('\n');

async function evalOf(text, ...flags) {
  const file = join(folder, 'cases.jsonl');
  writeFileSync(file, text);
  const status = await run([file, ...flags]);
  return {
    status,
    out: vi.mocked(console.log).mock.lastCall[0],
    messages: vi.mocked(console.error).mock.calls.join('\n'),
  };
}

function standIn(respond) {
  vi.stubEnv('ANTHROPIC_API_KEY', 'test-key');
  vi.stubEnv('ANTHROPIC_BASE_URL', 'http://127.0.0.1:9');
  const fetch = vi.fn(respond);
  vi.stubGlobal('fetch', fetch);
  return fetch;
}

beforeEach(() => {
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});
afterAll(() => rmSync(folder, { recursive: true }));

test('scores each case, in a file as Windows saves it', async () => {
  const { status, out } = await evalOf(
    `\uFEFF${lines(weather, chat, mislabelled).replaceAll('\n', '\r\n\r\n')}\r\n`,
    '--json',
  );
  expect(status).toBe(0);
  expect(JSON.parse(out)).toMatchObject({
    total: 3,
    accuracy: 2 / 3,
    arguments: { scored: 1, correct: 1 },
    results: [
      { id: 'a', called: ['get_weather'], correct: true, argumentsCorrect: true },
      { id: 'line 3', called: [], correct: true },
      { id: 3, calls: [{ name: 'lookup_order', input: { order_id: '4417' } }], correct: false },
    ],
  });
});

test('the text report shows the misses, and a forced choice always calls', async () => {
  const { out } = await evalOf(lines(weather, chat), '--tool-choice', 'any');
  expect(out).toContain('Expected no call, got');
  expect(out).toContain('Right outcome: 1 of 2 (50.0%)');
});

test('a case that the API would refuse is reported and not scored', async () => {
  const { out } = await evalOf(lines(weather, { ...chat, tools: [tool('bad name', 'x')] }), '--json');
  expect(JSON.parse(out)).toMatchObject({
    scored: 1,
    failed: 1,
    results: [{}, { failure: { status: 400 } }],
  });
});

test.for([
  ['', 'holds no cases'],
  [`${lines(weather)}\n{"prompt": `, 'Line 2 is not valid JSON'],
  [lines(weather, { ...weather, expected: 'get_weather' }), 'Line 2: expected must be a list'],
  [lines({ ...weather, tools: [{}] }), 'Line 1: tools.0.name'],
  [lines({ ...weather, expected: ['get_wether'] }), 'Line 1 expects "get_wether"'],
  [lines([weather]), 'Line 1: the case must be an object'],
  [Buffer.from(lines(weather), 'utf16le'), 'UTF-16'],
  [`${'['.repeat(70)}${']'.repeat(70)}`, 'limit of 64'],
  [lines({ ...chat, tools: Array(limits.tools + 1).fill(tools[0]) }), 'limit of 2000 tools'],
  [lines({ ...chat, note: 'x'.repeat(limits.fileBytes) }), 'Line 1 is larger than the limit of 10 MB'],
])('names the cause of an unusable file: %#', async ([text, message]) => {
  await expect(evalOf(text)).rejects.toThrow(message);
});

test('live mode goes to ANTHROPIC_BASE_URL, with an estimate before and the usage after', async () => {
  const fetch = standIn(createMockFetch({}));
  const { status, out, messages } = await evalOf(lines(weather), '--live', '--json');
  expect([status, JSON.parse(out).mode, JSON.parse(out).accuracy]).toEqual([0, 'live', 1]);
  expect(fetch.mock.calls.map(([url]) => String(url).split('?')[0])).toEqual(
    ['models', 'messages'].map((path) => `http://127.0.0.1:9/v1/${path}`),
  );
  expect(messages).toMatch(/Sending 1 request to claude-.*\nUsed \d+ input/);
  expect(out + messages).not.toContain('test-key');
});

test('a bad key stops the run early and says why', async () => {
  const error = { type: 'error', error: { type: 'authentication_error', message: 'invalid key' } };
  const fetch = standIn(async () => Response.json(error, { status: 401 }));
  const { status, messages } = await evalOf(
    lines(...Array(100).fill(chat)),
    '--live',
    '--model',
    'claude-haiku-5-5',
  );
  expect([status, fetch.mock.calls.length <= 4]).toEqual([2, true]);
  expect(messages).toContain('did not accept this key');
});

test('refuses a file past the limit', async () => {
  const file = join(folder, 'huge.jsonl');
  writeFileSync(file, '');
  truncateSync(file, limits.bulkFileBytes + 1);
  await expect(run([file])).rejects.toThrow('limit of 100 MB');
});

test('a damaged file is explained, or loses no case', async () => {
  await fc.assert(
    fc.property(damaged(lines(weather, chat)), (text) =>
      allowingInputError(() => expect([...casesIn(Buffer.from(text))]).toHaveLength(2)),
    ),
    { numRuns: 300 },
  );
});
