import { messageOf } from '../../../sandbox/input-error.ts';
import { type Grade, grade } from '../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { labProblems } from '../../../sandbox/labs/read-lab.ts';
import type { Embed } from '../../../sandbox/selector/types.ts';
import { isObject } from '../../../sandbox/tools/json.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { finishedLab } from './draft.ts';

export interface Proof {
  /** What the author has still to do, apart from the two grades. */
  gaps: string[];
  starter?: Grade;
  solution?: Grade;
  holds: boolean;
}

const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

/** Slips that the forms allow, in the forms' own words. */
function slipsIn({ checks, starter }: Lab): string[] {
  return checks.flatMap(({ kind, title, params: { roles, groups } }) => {
    if (kind === 'visible-routing' && !starter.prompts.some(({ expected }) => expected)) {
      return 'In the starter, give at least one prompt an expected outcome.';
    }
    if (isEmptyList(roles)) return `Tick a tool for the check ${quote(title)}.`;
    const hasEmptyGroup =
      Array.isArray(groups) && groups.some((group) => isObject(group) && isEmptyList(group.prompts));
    return hasEmptyGroup ? `Write a prompt in each group of the check ${quote(title)}.` : [];
  });
}

/** A lab is fit to assign when its starter fails and its solution passes, by the grader that learners will meet. */
export async function proveLab(
  { lab: draft }: { lab: Lab },
  { embed }: { embed: Embed | undefined },
): Promise<Proof> {
  const gaps = [
    ...(draft.title.trim() ? [] : ['Give the lab a title.']),
    ...(draft.brief.trim() ? [] : ['Write the brief.']),
  ];
  try {
    const lab = finishedLab(draft);
    const slips = slipsIn(lab);
    const faults = slips.length > 0 ? slips : labProblems(lab);
    if (faults.length > 0) return { gaps: [...gaps, ...faults], holds: false };
    const starter = await grade(lab, workspaceOf(lab, {}), embed);
    const edits = lab.solution ?? {};
    if (Object.keys(edits).length === 0)
      return { gaps: [...gaps, 'Repair the starter in the Solution step.'], starter, holds: false };
    const solution = await grade(lab, workspaceOf(lab, edits), embed);
    return {
      gaps,
      starter,
      solution,
      holds: gaps.length === 0 && !starter.passed && solution.passed && !solution.provisional,
    };
  } catch (error) {
    return { gaps: [...gaps, messageOf(error)], holds: false };
  }
}
