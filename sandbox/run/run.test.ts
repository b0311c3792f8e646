import { describe, expect, test } from 'vitest';
import { order, parcel, weather } from '../api/test-support.ts';
import { workspaceSchema } from '../workspace.ts';
import { runAgentLoop } from './agent-loop.ts';
import { createClient } from './client.ts';
import { runSuite } from './suite.ts';

const prompts = [
  { text: 'What is the weather in Paris?', expected: ['get_weather'] },
  { text: 'Look up order ORD-77.', expected: ['track_parcel'] },
  { text: 'Tell me a joke about cats.' },
];
const workspaceWith = (fields = {}) =>
  workspaceSchema.parse({ tools: [weather, order, parcel], prompts, ...fields });
const mock = () => createClient({ mode: 'mock' });

describe('runSuite', () => {
  test('scores each prompt and keeps its own selection beside it', async () => {
    const done = [];
    const run = await runSuite(workspaceWith(), mock(), {
      concurrency: 3,
      onProgress: (step) => done.push(step.done),
    });
    expect(run.results.map(({ correct }) => correct)).toEqual([true, false, undefined]);
    expect(run.results.map(({ selection }) => selection.calls[0]?.tool)).toEqual([
      'get_weather',
      'lookup_order',
      undefined,
    ]);
    expect(done).toEqual([1, 2, 3]);
    expect(structuredClone(run)).toEqual(run);
  });

  test('repeated runs sample, and repeat exactly', async () => {
    const workspace = workspaceWith({
      tools: ['a', 'b'].map((name) => ({ ...weather, name })),
      prompts: [prompts[0]],
    });
    const tools = async () =>
      (await runSuite(workspace, mock(), { repeats: 20 })).results.map(({ calls }) => calls[0]?.tool);
    expect(await tools()).toEqual(expect.arrayContaining(['a', 'b']));
    expect(await tools()).toEqual(await tools());
  });

  test('keeps what finished before a cancel', async () => {
    const controller = new AbortController();
    const run = await runSuite(workspaceWith(), mock(), {
      signal: controller.signal,
      onProgress: () => controller.abort(),
    });
    expect([run.cancelled, run.results.length, run.total]).toEqual([true, 1, 3]);
  });
});

describe('runAgentLoop', () => {
  const forced = { type: 'tool', name: 'lookup_order' };
  const statuses = (call) => Object.values(call.fate).map(({ status }) => status);
  const firstCall = async (fields, prompt, options?) =>
    (await runAgentLoop(workspaceWith(fields), prompt, mock(), options)).turns[0].calls[0];

  test('forces a step, releases, and answers', async () => {
    const workspace = workspaceWith({
      toolChoices: [forced, { type: 'auto' }],
      results: { lookup_order: { content: '{"tracking_number": "ZX900"}' } },
    });
    const trace = await runAgentLoop(workspace, { text: 'Track the parcel with the courier.' }, mock());
    expect(trace.turns.map(({ calls }) => calls[0]?.tool)).toEqual([
      'lookup_order',
      'track_parcel',
      undefined,
    ]);
    expect(trace.turns.map(({ cachesLost }) => cachesLost)).toEqual([[], ['messages'], []]);
    expect(trace.turns[1].calls[0].fate.arguments.status).toBe('passed');
    expect(trace.ending).toBe('answered');
  });

  test('holds only the first turn to the expectation', async () => {
    const workspace = workspaceWith({ toolChoices: [forced, { type: 'auto' }] });
    const selections = async (expected) =>
      (await runAgentLoop(workspace, { text: 'Get the weather in Paris.', expected }, mock())).turns
        .flatMap(({ calls }) => calls)
        .map(({ fate }) => fate.selection.status);
    expect(await selections(['lookup_order'])).toEqual(['passed', 'unchecked']);
    expect(await selections(['get_weather'])).toEqual(['failed', 'passed']);
  });

  test('a number copied from a result was not made up', async () => {
    const properties = { consignment_id: { type: 'integer' } };
    const workspace = workspaceWith({
      tools: [
        order,
        { ...parcel, input_schema: { type: 'object', properties, required: ['consignment_id'] } },
      ],
      toolChoices: [forced, { type: 'auto' }],
      results: { lookup_order: { content: '{"consignment_id": 9041}' } },
    });
    const { turns } = await runAgentLoop(workspace, { text: 'Track the parcel with the courier.' }, mock());
    expect(turns[1].calls[0]).toMatchObject({
      input: { consignment_id: 9041 },
      fate: { arguments: { status: 'passed' } },
    });
  });

  test('goes on to the request once a first step in the system prompt is done', async () => {
    const system = 'Always call lookup_order first.';
    const trace = await runAgentLoop(
      workspaceWith({ system }),
      { text: 'Get the weather in Paris for ORD-77.' },
      mock(),
    );
    expect(trace.turns.map(({ calls }) => calls[0]?.tool)).toEqual([
      'lookup_order',
      'get_weather',
      undefined,
    ]);
  });

  test('never answers while the choice stays forced', async () => {
    const trace = await runAgentLoop(workspaceWith({ toolChoices: [forced] }), prompts[1], mock(), {
      maxTurns: 3,
    });
    expect([trace.ending, trace.turns.length]).toEqual(['turn-limit', 3]);
    expect(trace.turns[0].calls[0].fate.answer.status).toBe('failed');
  });

  test('names the layer at which a call went wrong', async () => {
    expect(statuses(await firstCall({}, prompts[0]))).toEqual(Array(6).fill('passed'));
    expect(statuses(await firstCall({}, prompts[1])).indexOf('failed')).toBe(0);
    expect(
      statuses(await firstCall({ toolChoices: [forced] }, { text: 'Look up my order.' })).indexOf('failed'),
    ).toBe(1);
    const denied = await firstCall({}, prompts[0], { denied: ['get_weather'] });
    expect(statuses(denied).slice(2, 5)).toEqual(['failed', 'not reached', 'not reached']);
    const broken = await firstCall(
      { results: { get_weather: { content: 'Down', isError: true } } },
      prompts[0],
    );
    expect(statuses(broken).indexOf('failed')).toBe(4);
  });

  test('ends with the API’s error', async () => {
    const trace = await runAgentLoop(
      workspaceWith({ toolChoices: [forced], model: 'claude-opus-5-6' }),
      prompts[0],
      mock(),
    );
    expect([trace.ending, trace.turns[0].failure.kind]).toEqual(['failed', 'forcing-refused']);
  });
});
