import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { findQuotes, splitByQuotes } from './highlights.ts';

test('quotes come back in reading order, and the first of two that overlap wins', () => {
  const quotes = [
    { text: 'Not for refunds.', tone: 'repels' },
    { text: 'refunds', tone: 'attracts' },
    { text: 'Finds', tone: 'attracts' },
    { text: 'absent', tone: 'attracts' },
  ];
  expect(findQuotes('Finds orders. Not for refunds.', quotes)).toEqual([
    { from: 0, to: 5, tone: 'attracts' },
    { from: 14, to: 30, tone: 'repels' },
  ]);
});

test('the runs always add up to the text', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ') });
  await fc.assert(
    fc.property(text, fc.array(fc.record({ text, tone: fc.constant('attracts') })), (whole, quotes) => {
      const runs = splitByQuotes(whole, quotes);
      expect(runs.map((run) => run.text).join('')).toBe(whole);
    }),
  );
});
