import { once } from 'node:events';
import { serve } from '@hono/node-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { createMockFetch } from '../api/mock-fetch.ts';
import { weather } from '../api/test-support.ts';
import { workspaceSchema } from '../workspace.ts';
import { createClient } from './client.ts';
import { costOf, estimateRun } from './cost.ts';
import { defaultModel, listModels } from './live-models.ts';
import { runSuite, suiteCases } from './suite.ts';

// A stand-in for the API on a loopback port: the emulator, unless a test replaces `answer`.
const emulator = createMockFetch();
let answer = emulator;
beforeEach(() => {
  answer = emulator;
});
const server = serve({ fetch: (request) => answer(request), hostname: '127.0.0.1', port: 0 });
await once(server, 'listening');
afterAll(() => server.close());

const KEY = 'sk-test-not-a-real-key';
const live = (fields = {}) =>
  createClient({
    mode: 'live',
    apiKey: ` ${KEY}\n`,
    baseURL: `http://127.0.0.1:${server.address().port}`,
    maxRetries: 0,
    ...fields,
  });
const workspace = workspaceSchema.parse({
  tools: [weather],
  prompts: Array(10).fill({ text: 'What is the weather in Paris?', expected: ['get_weather'] }),
});

const fails = (status, message) => () =>
  Response.json({ type: 'error', error: { type: 'error', message } }, { status });
const rewrites = (change) => async (request) =>
  new Response(change(await (await emulator(request)).text()), {
    headers: { 'content-type': 'text/event-stream' },
  });
const stopsWith = (reason) =>
  rewrites((text) => text.replace('"stop_reason":"tool_use"', `"stop_reason":"${reason}"`));
const beforeEnd = (text) => text.slice(0, text.indexOf('event: message_delta'));

test('sends the key and nothing that samples, four requests at a time, and records no key', async () => {
  const seen = [];
  let open = 0;
  let most = 0;
  answer = async (request) => {
    seen.push({ headers: Object.fromEntries(request.headers), body: await request.clone().json() });
    most = Math.max(most, ++open);
    await new Promise((resume) => setTimeout(resume, 20));
    open--;
    return emulator(request);
  };
  const run = await runSuite(workspace, live(), { seed: 1 });
  expect(run.results.filter(({ correct }) => correct)).toHaveLength(10);
  expect(most).toBeLessThanOrEqual(4);
  expect(seen[0].headers.authorization).toBe(`Bearer ${KEY}`);
  expect(seen[0].headers).not.toHaveProperty('x-mock-seed');
  expect(Object.keys(seen[0].body).sort()).toEqual([
    'max_tokens',
    'messages',
    'model',
    'stream',
    'tool_choice',
    'tools',
  ]);
  expect(JSON.stringify(run)).not.toContain(KEY);
  expect(run.usage.input).toBe(estimateRun(suiteCases(workspace)).usage.input);
});

test.each([
  ['bad-key', fails(401, 'invalid x-api-key'), 1],
  ['browser-barred', fails(401, 'CORS requests are not allowed for this Organization.'), 1],
  ['billing', fails(400, 'Your credit balance is too low.'), 1],
  ['forcing-refused', fails(400, 'tool_choice: type "tool" and "any" are not supported for this model.'), 1],
  ['unknown-model', fails(404, 'model: x'), 1],
  ['rate-limited', fails(429, 'Slow down'), 1],
  ['overloaded', fails(529, 'Overloaded'), 10],
  ['server-error', () => new Response('<h1>Bad gateway</h1>', { status: 502 }), 10],
  ['refusal', stopsWith('refusal'), 10],
  ['truncated', stopsWith('max_tokens'), 10],
  ['schema-not-enforced', stopsWith('schema_enforcement_failed'), 10],
  ['broken-stream', rewrites(beforeEnd), 10],
  [
    'broken-stream',
    rewrites(
      (text) =>
        `${beforeEnd(text)}event: error\ndata: {"type":"error","error":{"type":"overloaded_error","message":"Overloaded"}}\n\n`,
    ),
    10,
  ],
])('explains %s and scores nothing (%#)', async (kind, respond, requests) => {
  answer = respond;
  const { results } = await runSuite(workspace, live(), { concurrency: 1 });
  expect(results).toHaveLength(requests);
  expect(results[0]).toMatchObject({ failure: { kind }, calls: [], correct: undefined });
});

test('keeps earlier results when a later request stops the run', async () => {
  let count = 0;
  answer = (request) => (++count <= 3 ? emulator(request) : fails(429, 'Slow down')());
  const run = await runSuite(workspace, live(), { concurrency: 1 });
  expect(run.results.map(({ correct }) => correct)).toEqual([true, true, true, undefined]);
  expect(run.stoppedBy.kind).toBe('rate-limited');
});

test('a cancel ends requests that are under way', async () => {
  const controller = new AbortController();
  answer = async (request) => {
    controller.abort();
    return emulator(request);
  };
  expect(await runSuite(workspace, live(), { signal: controller.signal })).toMatchObject({
    cancelled: true,
    results: [],
  });
});

test('explains a server that is not there', async () => {
  const gone = serve({ fetch: emulator, hostname: '127.0.0.1', port: 0 });
  await once(gone, 'listening');
  const baseURL = `http://127.0.0.1:${gone.address().port}`;
  await new Promise((closed) => gone.close(closed));
  expect((await listModels(live({ baseURL }))).failure.kind).toBe('unreachable');
});

test('defaults to the cheapest model that accepts forcing', async () => {
  const { models } = await listModels(live());
  expect(defaultModel(models)).toBe('claude-haiku-5-5');
  expect(defaultModel(models.filter(({ id }) => !id.includes('haiku')))).toBe('claude-sonnet-5');
});

test('prices usage, and admits an unknown model', () => {
  const usage = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 };
  expect(costOf(usage, 'claude-haiku-4-5')).toBeCloseTo(1 + 5 + 0.1 + 1.25);
  expect(costOf(usage, 'another-model')).toBeUndefined();
});

test('refuses a key that cannot go in a header', () =>
  expect(() => live({ apiKey: 'sk-…' })).toThrow('Copy it again'));
