import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../input-error.ts';
import { mcpServerSetupSchema, revisions } from './schema.ts';
import { simulateServer } from './simulate.ts';
import { summarise } from './wire.ts';

const order = { parameters: 'id', data: 'match', text: '{id} is {status}' };
const shop = {
  name: 'My_shop',
  features: [
    { name: 'get', ...order },
    { name: 'typed', ...order, structured: true },
    { name: 'cancel', ...order, confirm: 'Cancel {id}?' },
    { name: 'coded', text: 'ok', inputSchema: '{"type":"object","properties":{"id":{"pattern":"^(a+)+$"}}}' },
    { name: 'Orders', kind: 'resource', data: 'all', text: '{id}' },
    { name: 'receipt', kind: 'resource', ...order },
    { name: 'echo', kind: 'resource', parameters: 'id', text: '{id}' },
    { name: 'sorry', kind: 'prompt', parameters: 'id', text: 'Apologise for {id} {constructor}' },
  ],
  records: [
    { id: 'A1', status: 'late' },
    { id: 'B2', status: 'packed' },
  ],
};
const simulate = (setup) => simulateServer(mcpServerSetupSchema.parse({ ...shop, ...setup }));
const labels = ({ wire }) => wire.map((sent) => `${sent.from} ${summarise(sent).label}`);
const ask = async (revision, feature, values, answer) =>
  (await simulate({ revision, requests: [{ feature, arguments: JSON.stringify(values), answer }] }))
    .requests[0];

describe.each(revisions)('%s', (revision) => {
  test('lists each primitive', async () => {
    expect((await simulate({ revision })).listed).toEqual({
      tool: ['get', 'typed', 'cancel', 'coded'],
      resource: ['Orders', 'receipt', 'echo'],
      prompt: ['sorry'],
    });
  });
  test('a server with no tools refuses a call', async () => {
    const { requests } = await simulate({ revision, features: [], requests: [{ feature: 'get' }] });
    expect(requests[0].reply).toEqual({ outcome: 'protocol-error', text: '-32601: Method not found' });
  });
  test('an empty server connects', async () => {
    expect((await simulate({ revision, features: [] })).listed).toEqual({
      tool: [],
      resource: [],
      prompt: [],
    });
  });
  test.for([
    ['get', { id: 'A1' }, 'result', 'A1 is late'],
    ['get', { id: 'Z9' }, 'tool-error', 'Nothing matches'],
    ['get', { id: 1 }, 'tool-error', 'Input validation error: Invalid arguments for tool get:'],
    ['coded', { id: `${'a'.repeat(60)}!` }, 'tool-error', 'Input validation error'],
    ['missing', {}, 'protocol-error', '-32602: Tool missing not found'],
    ['typed', { id: 'A1' }, 'result', '{"records":[{"id":"A1","status":"late"}]}'],
    ['Orders', {}, 'result', 'A1\nB2'],
    ['receipt', { id: 'B2' }, 'result', 'B2 is packed'],
    ['receipt', { id: 'Z9' }, 'protocol-error', 'not found'],
    ['sorry', { id: 'A1' }, 'result', 'Apologise for A1 {constructor}'],
    ['sorry', {}, 'protocol-error', '-32602'],
  ])('%s with %j gives a %s', async ([feature, values, outcome, text]) => {
    expect((await ask(revision, feature, values)).reply).toEqual({
      outcome,
      text: expect.stringContaining(text),
    });
  });
  test.for([
    ['accept', 'result'],
    ['decline', 'tool-error'],
    ['cancel', 'tool-error'],
  ])('%s gives a %s', async ([answer, outcome]) => {
    expect((await ask(revision, 'cancel', { id: 'A1' }, answer)).reply.outcome).toBe(outcome);
  });
  test("a value survives the trip through a template's URI", () =>
    fc.assert(
      fc.asyncProperty(fc.string({ maxLength: 12 }), async (rest) => {
        expect((await ask(revision, 'echo', { id: `a${rest}` })).reply.text).toBe(`a${rest}`);
      }),
      { numRuns: 15 },
    ));
});

test('the older revision shakes hands, and the server sends its own request', async () => {
  const { opening } = await simulate({ revision: '2025-11-25' });
  expect(labels(opening[0])).toEqual([
    'client initialize',
    'server result',
    'client notifications/initialized',
  ]);
  expect(labels(await ask('2025-11-25', 'cancel', { id: 'A1' }))).toEqual([
    'client tools/call',
    'server elicitation/create',
    'client result: accept',
    'server result',
  ]);
});

test('the newer revision discovers, and the client retries with the answer', async () => {
  const { opening } = await simulate({ revision: '2026-07-28' });
  expect(labels(opening[0])).toEqual(['client server/discover', 'server result']);
  expect(labels(await ask('2026-07-28', 'cancel', { id: 'A1' }))).toEqual([
    'client tools/call',
    'server result: input_required',
    'client tools/call',
    'server result',
  ]);
});

test('an attached catalogue saves the exploratory calls', async () => {
  const exploration = {
    listTool: 'list',
    detailTool: 'get',
    key: 'id',
    questions: [{ text: '?', lookingFor: 'packed' }],
  };
  const callsWith = async (attached) => {
    const catalogue = { name: 'all', kind: 'resource', data: 'all', text: order.text, attached };
    const features = [shop.features[0], { name: 'list', data: 'all', text: '{id}' }, catalogue];
    return (await simulate({ features, exploration })).searches[0].calls;
  };
  expect(await callsWith(false)).toEqual(['list()', 'get(A1)', 'get(B2)']);
  expect(await callsWith(true)).toEqual(['get(B2)']);
});

test.for([
  { name: '' },
  { features: [{ name: 'a b' }] },
  { features: [{ name: 'a' }, { name: 'a' }] },
  { features: [{ name: 'a', inputSchema: '{"type":' }] },
  { features: [{ name: 'a', inputSchema: '{"type":"string"}' }] },
  { features: [{ name: 'a', kind: 'resource', parameters: 'b c d e' }] },
  { requests: [{ feature: 'get', arguments: '[1]' }] },
  { requests: [{ feature: 'receipt' }] },
])('explains %j', async (setup) => {
  await expect(simulate(setup)).rejects.toThrow(InputError);
});

test.for(['constructor', 'toString'])('a tool may be called %s, or is refused by name', async (name) => {
  const outcome = await simulate({ features: [{ name }] }).catch((error) => error);
  expect(outcome instanceof InputError ? outcome.message : outcome.listed.tool).toContain(name);
});
