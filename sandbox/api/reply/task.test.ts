import { expect, test } from 'vitest';
import { stepsOf } from './task.ts';

test('a prompt splits into at most 20 steps, and a longer chain stays whole', () => {
  const chain = (length) => Array.from({ length }, (_, index) => `look up ORD-${index}`).join(', then ');
  expect(stepsOf(chain(2))).toEqual(['look up ORD-0', 'look up ORD-1']);
  expect(stepsOf(chain(20))).toHaveLength(20);
  expect(stepsOf(chain(21))).toEqual([chain(21)]);
});
