import { editsOf, withEdits } from '../../../sandbox/labs/edits.ts';
import { type Lab, labSchema } from '../../../sandbox/labs/lab.ts';
import { followTools } from '../../../sandbox/labs/roles.ts';
import { isObject } from '../../../sandbox/tools/json.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { firstChecks } from './check-menu.ts';

/** A selection lab with the checks that nearly every one wants. */
export const labFromWorkspace = (id: string, starter: Workspace): Lab =>
  labSchema.parse({
    version: 1,
    id,
    title: '',
    summary: '',
    minutes: 10,
    brief: '',
    starter,
    editable: ['tools'],
    checks: firstChecks(starter),
  });

const solvedWorkspace = (lab: Lab): Workspace => withEdits(lab.starter, lab.solution ?? {});

export const withSolution = (lab: Lab, solved: Workspace): Lab => ({
  ...lab,
  solution: editsOf(lab, solved),
});

const hasText = (value: unknown): boolean => typeof value !== 'string' || value.trim() !== '';

/** A text area's lines include blank ones while it is being typed in. */
function withoutBlankLines(value: unknown): unknown {
  if (!isObject(value)) return value;
  const tidy = ([key, child]: [string, unknown]): [string, unknown] => [
    key,
    Array.isArray(child) && ['groups', 'prompts'].includes(key)
      ? child.filter(hasText).map(withoutBlankLines)
      : child,
  ];
  return Object.fromEntries(Object.entries(value).map(tidy));
}

function finishedExplanation(task: Lab['explanation']): Lab['explanation'] {
  if (!task || !hasText(task.question)) return undefined;
  const rubric = task.rubric.filter(hasText);
  return { ...task, rubric: rubric.length > 0 ? rubric : ['Answers the question, with a reason.'] };
}

/** The lab as learners get it: no blank hints or prompts, and no solution to parts that they cannot edit. */
export const finishedLab = (lab: Lab): Lab =>
  labSchema.parse({
    ...withSolution(lab, solvedWorkspace(lab)),
    hints: lab.hints.filter(hasText),
    explanation: finishedExplanation(lab.explanation),
    checks: lab.checks.map((check) => ({ ...check, params: withoutBlankLines(check.params) })),
  });

const NAME_LISTS = ['roles', 'pointsTo', 'expected'];

function renamedIn(value: unknown, names: Map<string, string>, isNameList = false): unknown {
  if (typeof value === 'string') return isNameList ? (names.get(value) ?? value) : value;
  if (Array.isArray(value)) return value.map((item) => renamedIn(item, names, isNameList));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, renamedIn(child, names, NAME_LISTS.includes(key))]),
  );
}

/** Checks name the starter's tools, so they follow a tool that is renamed there. */
export function withStarter(lab: Lab, starter: Workspace): Lab {
  const names = new Map(
    [...followTools(lab.starter.tools, starter.tools)].map(([before, { name }]) => [before, name]),
  );
  return { ...lab, starter, checks: renamedIn(lab.checks, names) as Lab['checks'] };
}
