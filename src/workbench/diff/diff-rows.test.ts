import { expect, test } from 'vitest';
import { diffRows } from './diff-rows.ts';

const lines = (count, prefix = '') =>
  Array.from({ length: count }, (_, index) => `${prefix}${index + 1}`).join('\n');

test('a change comes with three lines of context', () => {
  expect(
    diffRows(lines(9), lines(9).replace('9', 'nine')).map(({ kind, text }) => `${kind} ${text}`),
  ).toEqual(['same 6', 'same 7', 'same 8', 'removed 9', 'added nine']);
});

test('equal texts give no rows, and wholly different long ones are not attempted', () => {
  expect(diffRows('a', 'a')).toEqual([]);
  expect(diffRows(lines(5000), lines(5000, 'x'))).toBeUndefined();
});
