import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runPayload } from './payload.ts';
import { runRecovery } from './recovery.ts';
import { runOutcome } from './run-outcome.ts';
import { errorsSetupSchema, outcomeSchema, resultFor, situations, toolResultSchema } from './schema.ts';

const run = (outcome, text) =>
  runOutcome(
    outcomeSchema.parse({ id: 'a', title: '', request: '', tool: 't', upstream: '', ...outcome }),
    toolResultSchema.parse({ isError: true, text }),
  );

describe('an outcome', () => {
  test('never steers the agent: the result alone does', () => {
    const chosen = situations.map((situation) => run({ situation }, 'Timed out.').action);
    expect(new Set(chosen)).toEqual(new Set(['retry']));
  });
  test('costs three calls when a lasting failure is called retryable', () => {
    const { messages, recovered } = run({ situation: 'business' }, 'retryable: true');
    expect([messages.filter(({ to }) => to === 'Tool').length, recovered]).toEqual([3, false]);
  });
  test('needs its details, in any spelling', () => {
    const outcome = { situation: 'validation', details: [{ label: 'the field', anyOf: ['order_id'] }] };
    expect(run(outcome, 'Invalid input.').missing).toEqual(['the field']);
    expect(run(outcome, 'Invalid Order ID.').recovered).toBe(true);
  });
  test('finds a detail as a word, not inside another', () => {
    const outcome = { situation: 'validation', details: [{ label: 'the form', anyOf: ['ORD-'] }] };
    expect(run(outcome, 'The order id is invalid.').missing).toEqual(['the form']);
  });
  test("keeps the backend's jargon from the customer", () => {
    const text = 'The policy engine raised RW_LAPSED. We refund for 30 days.';
    expect(run({ situation: 'business', internals: ['RW_LAPSED'] }, text).explanation).toBe(
      'We refund for 30 days.',
    );
  });
  test('has an empty result until one is written, whatever its id', () => {
    expect(resultFor(errorsSetupSchema.parse({}), 'constructor').text).toBe('');
  });
});

describe('a subagent', () => {
  const sources = [
    { name: 'locked', finding: 'L', fault: 'permission' },
    { name: 'slow', finding: 'S', fault: 'transient', failures: 2 },
  ];
  const reportUnder = (policy) => {
    const { recovery } = errorsSetupSchema.parse({ recovery: { task: '', sources, policy } });
    return JSON.parse(runRecovery(recovery).messages.at(-1).text);
  };
  test('retries only what its policy names, and reports only what it is asked to', () => {
    const policy = {
      retryOn: ['transient'],
      maxAttempts: 3,
      onFailure: 'continue',
      report: ['findings', 'gaps', 'attempts'],
    };
    expect(reportUnder(policy)).toEqual({ findings: ['S'], failed: [{ source: 'locked', attempts: 1 }] });
    expect(reportUnder({ ...policy, maxAttempts: 2 }).findings).toEqual([]);
    expect(reportUnder({ ...policy, onFailure: 'stop' }).findings).toEqual([]);
  });
});

describe('a paged result', () => {
  const runWith = (pageSize, signals) => {
    const questions = [
      { text: '', depth: 45 },
      { text: '', depth: 'count' },
    ];
    const payload = {
      tool: 't',
      total: 100,
      fields: [{ name: 'id', values: ['#'] }],
      questions,
      shape: { fields: ['id'], pageSize, signals },
    };
    return runPayload(errorsSetupSchema.parse({ payload }).payload);
  };
  test.for([
    [[], ['misled 1', 'misled 1']],
    [['more'], ['stuck 1', 'stuck 1']],
    [['cursor'], ['answered 3', 'answered 5']],
    [
      ['cursor', 'total'],
      ['answered 3', 'answered 1'],
    ],
  ])('with the signals %j', ([signals, endings]) => {
    expect(runWith(20, signals).questions.map(({ ending, calls }) => `${ending} ${calls}`)).toEqual(endings);
  });
  test('never costs less for being longer', async () => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 120 }),
        (size) => runWith(size, []).pageTokens <= runWith(size + 1, []).pageTokens,
      ),
    );
  });
});
