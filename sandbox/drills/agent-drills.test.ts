import { describe, expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import agentSees from './agent-sees.drill.ts';
import callRuns from './call-runs.drill.ts';

describe.each([agentSees, callRuns])('$title', (drill) => {
  const items = Array.from({ length: 400 }, (_, seed) => drill.generate(seededRandom(seed)));
  const scoreOf = (guess) => items.filter(({ options }) => guess(options).correct).length / items.length;

  test('has four distinct options and one key', () => {
    for (const { options } of items) {
      expect(new Set(options.map(({ text }) => text)).size).toBe(4);
      expect(options.filter(({ correct }) => correct)).toHaveLength(1);
    }
  });
  test('repeats for a seed, and seldom otherwise', () => {
    expect(drill.generate(seededRandom(7))).toEqual(items[7]);
    expect(new Set(items.map(({ stem }) => stem)).size).toBeGreaterThan(300);
  });
  test('cannot be passed by position or length', () => {
    const byLength = (options) => options.toSorted((a, b) => a.text.length - b.text.length);
    for (const guess of [
      (options) => options[0],
      (options) => byLength(options)[0],
      (options) => byLength(options)[3],
    ]) {
      expect(scoreOf(guess)).toBeLessThan(0.36);
    }
  });
});
