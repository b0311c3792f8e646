import { expect, test } from 'vitest';
import { compareRuns } from './compare-runs.ts';
import { NO_CALL, suiteMetrics } from './metrics.ts';

const outcome = (text, expected, called, failure?) => ({
  prompt: { text, expected },
  calls: called.map((tool) => ({ tool })),
  failure,
});

test('scores outcomes, leaving out failures and prompts that expect nothing', () => {
  const metrics = suiteMetrics([
    outcome('1', ['a'], ['a']),
    outcome('2', ['a'], ['b']),
    outcome('3', ['a', 'b'], ['b', 'a']),
    outcome('4', [], ['b']),
    outcome('5', [], []),
    outcome('6', undefined, ['a']),
    outcome('7', ['a'], [], { kind: 'overloaded' }),
  ]);
  expect(metrics).toMatchObject({ scored: 5, correct: 3, failed: 1, accuracy: 0.6 });
  expect(metrics.tools).toEqual([
    { tool: 'a', expected: 3, called: 2, precision: 1, recall: 2 / 3 },
    { tool: 'b', expected: 1, called: 3, precision: 1 / 3, recall: 1 },
  ]);
  expect(metrics.confusion[0]).toEqual({ expected: 'a', called: 'a', count: 2 });
  expect(metrics.confusion).toContainEqual({ expected: NO_CALL, called: 'b', count: 1 });
});

test('an empty run has no accuracy', () => expect(suiteMetrics([]).accuracy).toBeUndefined());

test('compares the prompts that two runs share', () => {
  const before = [
    outcome('1', ['a'], ['b']),
    outcome('2', ['a'], ['a']),
    outcome('3', undefined, ['a']),
    outcome('4', [], []),
  ];
  const after = [
    outcome('1', ['a'], ['a']),
    outcome('2', ['a'], []),
    outcome('3', undefined, ['b']),
    outcome('4', [], []),
    outcome('5', [], []),
  ];
  expect(compareRuns(before, after).map(({ change }) => change)).toEqual([
    'fixed',
    'broken',
    'changed',
    'same',
  ]);
});
