import type { Grade } from '../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';

export type GradeLab = (lab: Lab, workspace: Workspace) => Promise<Grade>;

/** The share of a lab's points that a graded repair earns. */
export type CreditOf = (lab: Lab, grade: Grade) => Promise<number>;

/** SCORM's state keeps a credit in this many steps, so it is rounded alike everywhere. */
export const CREDIT_STEPS = 1000;

export const LAB_RULE =
  'A lab’s points are for improving on the starter: none for doing no better, and all for meeting every check.';

/** A starter meets some checks as it stands, which is no work of the learner's. */
export const creditBeyond = (starterScore: number, score: number): number =>
  score <= starterScore
    ? 0
    : Math.round((CREDIT_STEPS * (score - starterScore)) / (1 - starterScore)) / CREDIT_STEPS;

/** Grades each lab's starter once, when a repair first falls short of a pass. */
export function createCreditOf(gradeLab: GradeLab): CreditOf {
  const starters = new WeakMap<Lab, Grade>();
  return async (lab, { passed, score }) => {
    if (passed) return 1;
    const starter = starters.get(lab) ?? (await gradeLab(lab, workspaceOf(lab, {})));
    starters.set(lab, starter);
    return creditBeyond(starter.score, score);
  };
}
