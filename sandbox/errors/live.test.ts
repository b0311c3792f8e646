import { expect, test } from 'vitest';
import { createClient } from '../run/client.ts';
import { liveMove, liveRequest } from './live.ts';
import { outcomeSchema, toolResultSchema } from './schema.ts';

const outcome = outcomeSchema.parse({
  id: 'a',
  title: '',
  request: 'Refund order 7',
  tool: 'refund',
  input: { order: '7', amount: 5 },
  upstream: 'BACKEND',
  meaning: 'BACKEND',
  situation: 'transient',
});
const requestWith = (result) => liveRequest(outcome, toolResultSchema.parse(result), 'claude-haiku-5-5');
const send = (request) => createClient({ mode: 'mock' }).send(request);

test('the request is valid and holds only what reaches a model', async () => {
  const request = requestWith({ isError: true, text: 'Timed out', structuredContent: 'BACKEND' });
  expect(JSON.stringify(request)).not.toContain('BACKEND');
  expect((await send(request)).failure).toBeUndefined();
});

test("the API's refusal of an empty error is shown", async () => {
  expect(liveMove(outcome, await send(requestWith({ isError: true }))).detail).toMatch(/cannot be empty/);
});

test.for([
  [{ type: 'text', text: 'Sorry' }, /without another call/],
  [{ type: 'tool_use', name: 'refund', input: { amount: 5, order: '7' } }, /repeated/],
  [{ type: 'tool_use', name: 'refund', input: { amount: 5, order: 'ORD-7' } }, /changed input/],
  [{ type: 'tool_use', name: 'escalate_to_human', input: {} }, /escalated/],
])('sums up %j', ([block, summary]) => {
  expect(liveMove(outcome, { response: { content: [block] } }).summary).toMatch(summary);
});
