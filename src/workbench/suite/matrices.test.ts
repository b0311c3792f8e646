import { expect, test } from 'vitest';
import { suiteMetrics } from '../../../sandbox/run/metrics.ts';
import { confusionMatrix, MATRIX_SIDE, overlapMatrix, promptMatrix } from './matrices.ts';

const outcome = (expected, called) => ({
  prompt: { text: 'p', expected },
  calls: called.map((tool) => ({ tool })),
});
const texts = ({ rows }) => rows.map(({ label, cells }) => [label, ...cells.map(({ text }) => text)]);

test('the confusion matrix has a row for each expectation, with no call last', () => {
  const matrix = confusionMatrix(
    suiteMetrics([outcome([], ['a']), outcome(['a'], ['b']), outcome(['a'], ['a'])]),
  );
  expect(matrix.columns).toEqual(['a', 'b', '(no call)']);
  expect(texts(matrix)).toEqual([
    ['a', '1', '1', ''],
    ['(no call)', '1', '', ''],
  ]);
});

test('a confusion survives among many tools that were right', () => {
  const right = Array.from({ length: 50 }, (_, index) => outcome([`t${index}`], [`t${index}`]));
  const { columns } = confusionMatrix(suiteMetrics([...right, outcome(['x'], ['y'])]));
  expect([columns.length, ...columns.slice(0, 2)]).toEqual([MATRIX_SIDE, 'x', 'y']);
});

test('the prompt matrix marks the expected cell even when another tool wins', () => {
  const selection = {
    candidates: [
      { tool: 'b', probability: 0.7 },
      { tool: 'a', probability: 0.2 },
    ],
    noCallProbability: 0.1,
  };
  const matrix = promptMatrix([{ ...outcome(['a'], ['b']), selection }]);
  expect(texts(matrix)).toEqual([['p', '20', '70', '10']]);
  expect(matrix.rows[0].cells.map(({ isExpected }) => isExpected)).toEqual([true, false, false]);
});

test('overlap is symmetric', () => {
  const matrix = overlapMatrix([{ name: 'a' }, { name: 'b' }], [{ a: 'a', b: 'b', overlap: 0.8 }]);
  expect(texts(matrix)).toEqual([
    ['a', '', '80'],
    ['b', '80', ''],
  ]);
});
