import type { CheckOutcome } from '../../labs/check-kind.ts';

export const verdict = (passed: boolean, evidence: string): CheckOutcome => ({
  credit: passed ? 1 : 0,
  evidence: [evidence],
});

/** Credit for the share of items with no fault. Each item is its fault, or undefined. */
export function tally(items: (string | undefined)[], whenSound: string): CheckOutcome {
  const faults = items.filter((fault) => fault !== undefined);
  if (faults.length === 0) return verdict(true, whenSound);
  return { credit: 1 - faults.length / items.length, evidence: [...new Set(faults)] };
}
