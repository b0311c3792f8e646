export const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

export async function medianOf(rounds: number, measure: () => number | Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < rounds) values.push(await measure());
  return median(values);
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const report = (label: string, milliseconds: number, note = ''): void =>
  console.log(`${label.padEnd(58)}${milliseconds.toFixed(0).padStart(7)} ms  ${note}`);
