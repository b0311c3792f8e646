import { expect, test } from 'vitest';
import { standings } from './standing.ts';

const attempt = (score) => ({ type: 'lab-attempt', lab: 'a', score, passed: score === 1 });
const solution = { type: 'lab-solution-seen', lab: 'a' };

test.each([
  [[solution], undefined],
  [[attempt(0.6), attempt(0.4)], 'Best so far 60%'],
  [[attempt(1), attempt(0.2)], '✓ Passed'],
  [[solution, attempt(1)], '✓ Passed with the solution'],
  [[attempt(1), solution, attempt(1)], '✓ Passed'],
])('labels history %#', (events, label) => expect(standings(events).get('a')?.label).toBe(label));
