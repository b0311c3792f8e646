import type { CheckOutcome } from './check-kind.ts';

/** One expectation of a check, and what was observed. */
export interface Finding {
  met: boolean;
  text: string;
}

/** Credit is the share of findings that were met. A failing check shows only the ones that were not. */
export function tally(findings: Finding[]): CheckOutcome {
  const unmet = findings.filter(({ met }) => !met);
  return {
    credit: unmet.length === 0 ? 1 : 1 - unmet.length / findings.length,
    evidence: [...new Set((unmet.length > 0 ? unmet : findings).map(({ text }) => text))],
  };
}
