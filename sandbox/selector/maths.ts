export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += (a[i] as number) * (b[i] as number);
  return total;
}

/** Engines disagree on the last digits of `Math.exp` and `Math.log`; rounding hides that. */
export const rounded = (value: number): number => Math.round(value * 1e9) / 1e9;

export function softmax(scores: readonly number[]): number[] {
  const top = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  const weights = scores.map((score) => rounded(Math.exp(score - top)));
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}
