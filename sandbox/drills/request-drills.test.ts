import { describe, expect, test } from 'vitest';
import { seededRandom } from '../random.ts';
import cacheSurvival from './cache-survival.drill.ts';
import requestOutcome from './request-outcome.drill.ts';

const itemsOf = (drill) =>
  Array.from({ length: 300 }, (_, seed) => {
    const { stem, options } = drill.generate(seededRandom(seed));
    return {
      stem,
      options,
      key: options
        .filter(({ correct }) => correct)
        .map(({ id }) => id)
        .join(),
    };
  });

test.each([requestOutcome, cacheSurvival])(
  '$title has one key, and no option wins half the time',
  (drill) => {
    const items = itemsOf(drill);
    const counts = items[0].options.map(({ id }) => items.filter(({ key }) => key === id).length);
    expect(counts.reduce((a, b) => a + b)).toBe(items.length);
    expect(Math.min(...counts)).toBeGreaterThan(15);
    expect(Math.max(...counts)).toBeLessThan(150);
  },
);

describe('the key follows from the stem alone', () => {
  test('for requests', () => {
    for (const { stem, key } of itemsOf(requestOutcome)) {
      const { tool_choice: choice = { type: 'auto' }, thinking } = JSON.parse(
        stem.match(/```json(.*)```/s)[1],
      );
      const forced = ['any', 'tool'].includes(choice.type);
      const refused =
        typeof choice === 'string' ||
        choice.name?.endsWith('_v2') ||
        (choice.type === 'none' && choice.disable_parallel_tool_use) ||
        (forced && (stem.includes('refuses forced') || thinking?.type === 'enabled'));
      expect(key, stem).toBe(refused ? 'error' : choice.type);
    }
  });

  test('for caches', () => {
    const earliestFirst = [
      [/description|another order|leaves out/, 'none'],
      [/(in|to) the system prompt/, 'tools'],
      [/tool_choice|disable_parallel/, 'tools-system'],
      [/./, 'all'],
    ];
    for (const { stem, key } of itemsOf(cacheSurvival)) {
      expect(key, stem).toBe(earliestFirst.find(([words]) => words.test(stem))[1]);
    }
  });
});
