import type { CheckResult, Grade } from './grade.ts';

/** Rounded so that something short of full marks never reads as full marks. */
const short = (value: number, full: number, step: number): number =>
  value === full ? full : Math.max(0, Math.min(Math.round(value / step) * step, full - step));

export const pointsOf = ({ credit, weight }: Pick<CheckResult, 'credit' | 'weight'>): string =>
  `${Number(short(credit * weight, weight, 0.1).toFixed(2))} of ${weight}`;

export function verdictOf({ passed, score, checks }: Grade): { verdict: string; detail: string } {
  const met = checks.filter((check) => check.passed).length;
  return {
    verdict: passed ? 'Passed' : 'Not yet',
    detail: `${short(score * 100, 100, 1)}%, with ${met} of ${checks.length} checks met`,
  };
}
