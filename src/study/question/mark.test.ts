import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import { loadQuestions } from '../../content/questions.ts';
import { isCorrect, keyOf } from './mark.ts';

test('under every shuffle, exactly the key scores', async () => {
  const positions = fc.subarray([0, 1, 2, 3, 4]);
  await fc.assert(
    fc.property(fc.constantFrom(...loadQuestions()), fc.string(), positions, ({ options }, seed, picked) => {
      const shown = shuffled(options, seededRandom(seed));
      const chosen = shown.filter((_, position) => picked.includes(position)).map(({ id }) => id);
      const isExact = shown.every(({ correct }, position) => correct === picked.includes(position));
      expect(isCorrect(keyOf(options), chosen)).toBe(isExact);
      expect(isCorrect(keyOf(options), keyOf(shown))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('with the order that the build gives, no position holds the key much more than another', () => {
  const single = loadQuestions().filter(({ options }) => keyOf(options).length === 1);
  const positions = single.map(({ id, options }) =>
    shuffled(options, seededRandom(`static/${id}`)).findIndex(({ correct }) => correct),
  );
  for (const group of Map.groupBy(positions, Number).values())
    expect(group.length / single.length).toBeLessThan(0.34);
});
