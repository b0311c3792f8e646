import type { Run } from './run.ts';

/** With no room beside the question, a scenario that the run has already shown starts folded. */
export const foldsScenario = ({ questions, position }: Run): boolean =>
  questions.slice(0, position).some(({ scenario }) => scenario === questions[position]?.scenario) &&
  matchMedia('(width < 64rem)').matches;
