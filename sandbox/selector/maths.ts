export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => (values.length ? sum(values) / values.length : 0);
export const largest = (values: readonly number[], floor = 0): number =>
  values.reduce((most, value) => Math.max(most, value), floor);

/** The first of the items with the highest score. */
export function best<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(largest(scores, -Infinity))];
}

/** Engines disagree on the last digits of `Math.exp` and `Math.log`; rounding hides that. */
export const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

export const sigmoid = (score: number): number => rounded(1 / (1 + Math.exp(-score)));

export function softmax(scores: readonly number[]): number[] {
  const top = largest(scores, -Infinity);
  const weights = scores.map((score) => rounded(Math.exp(score - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

export function weightedSum<Name extends string>(
  features: Record<Name, number>,
  weights: Record<Name, number>,
): number {
  let total = 0;
  for (const name in weights) total += features[name] * weights[name];
  return total;
}
