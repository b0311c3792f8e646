import { expect, test } from 'vitest';
import { counted } from '../../sandbox/counted.ts';
import { clock, percent, shortDate } from './format.ts';

test.for([
  [-5000, '0:00'],
  [5000, '0:05'],
  [59_600, '1:00'],
  [600_000, '10:00'],
  [3_600_000, '1:00:00'],
  [14_405_000, '4:00:05'],
])('%i ms reads %s on a clock', ([milliseconds, text]) => {
  expect(clock(milliseconds)).toBe(text);
});

test('only one of a thing is singular', () => {
  expect([0, 1, 1200].map((count) => counted(count, 'day'))).toEqual(['0 days', '1 day', '1,200 days']);
  expect(counted(2, 'retry', 'retries')).toBe('2 retries');
});

test('a share is a whole percentage', () => {
  expect([0, 2 / 3, 1].map(percent)).toEqual(['0%', '67%', '100%']);
});

test('a date names its month, so that it reads the same everywhere', () => {
  expect(shortDate(new Date('2027-01-04T12:00').getTime())).toBe('4 Jan 2027');
});
