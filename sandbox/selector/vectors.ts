import { largest, sum } from './maths.ts';
import type { Embedding, Vector, WordVector } from './types.ts';

export const DIMENSIONS = 384;

/** The selector's inner loop, unrolled because that makes it about twice as fast. */
function dot(a: Int8Array, b: Int8Array): number {
  let total = 0;
  for (let i = 0; i < DIMENSIONS; i += 4) {
    total =
      (total +
        (a[i] as number) * (b[i] as number) +
        (a[i + 1] as number) * (b[i + 1] as number) +
        (a[i + 2] as number) * (b[i + 2] as number) +
        (a[i + 3] as number) * (b[i + 3] as number)) |
      0;
  }
  return total;
}

export const vectorOf = (values: Int8Array): Vector => ({
  values,
  norm: Math.sqrt(dot(values, values)) || 1,
});

/** Reused, because a buffer for every word would double the memory that indexing takes. */
const scratch = new Float64Array(DIMENSIONS);

/** The direction of a sum of rows, in one byte a dimension. */
export function pooled(rows: ArrayLike<number>[]): Vector {
  scratch.fill(0);
  for (const row of rows) {
    for (let i = 0; i < DIMENSIONS; i++) scratch[i] = (scratch[i] as number) + (row[i] as number);
  }
  const peak = scratch.reduce((most, value) => Math.max(most, Math.abs(value)), 0) || 1;
  const values = new Int8Array(DIMENSIONS);
  for (let i = 0; i < DIMENSIONS; i++) values[i] = Math.round(((scratch[i] as number) / peak) * 127);
  return vectorOf(values);
}

export const cosine = (a: Vector, b: Vector): number => dot(a.values, b.values) / (a.norm * b.norm);

/** For each word, how close the closest of the other words comes. */
export const closeness = (words: WordVector[], others: WordVector[]): number[] =>
  words.map((word) => largest(others.map((other) => cosine(word, other))));

export const weightedMean = (words: WordVector[], values: number[]): number =>
  sum(words.map(({ weight }, index) => weight * (values[index] ?? 0))) /
  (sum(words.map(({ weight }) => weight)) || 1);

/** How much of what `words` say is echoed by `others`. */
export const coverage = (words: WordVector[], others: WordVector[]): number =>
  weightedMean(words, closeness(words, others));

/** How well a prompt fits a phrase: as a whole, and word by word. */
export const phraseMatch = (prompt: Embedding, phrase: Embedding, words = phrase.words): number =>
  (cosine(prompt, phrase) + coverage(words, prompt.words)) / 2;
