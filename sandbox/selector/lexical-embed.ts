import { seededRandom } from '../random.ts';
import { memoised } from './memo.ts';
import { contentWords, stemOf } from './text/words.ts';
import type { Embed, Embedding } from './types.ts';
import { DIMENSIONS, pooled, vectorOf } from './vectors.ts';

const MAX_WORDS = 80;

/** Random directions are nearly unrelated, so two words resemble each other only when they share a stem. */
const vectorOfStem = memoised(50_000, (stem) => {
  const random = seededRandom(stem);
  return vectorOf(Int8Array.from({ length: DIMENSIONS }, () => (random() < 0.5 ? -1 : 1)));
});

const embedding = memoised(30_000, (text): Embedding => {
  const words = contentWords(text)
    .slice(0, MAX_WORDS)
    .map((word) => ({ ...vectorOfStem(stemOf(word)), word, weight: 1 }));
  return { ...pooled(words.map(({ values }) => values)), words };
});

/** Stands in for the sentence encoder until it has loaded. It matches words and knows no synonyms. */
export const lexicalEmbed: Embed = async (text) => embedding(text);
