import { groupBy } from '../../../sandbox/group-by.ts';
import type { Assignment } from '../assignment/assignment.ts';
import { idKey, nameKey } from '../identity.ts';
import type { SetAside } from './collect.ts';
import type { Marked } from './mark.ts';

export const resubmissionRules: Record<Assignment['resubmissions'], string> = {
  latest: 'The latest file counts',
  best: 'The highest score counts',
};

export const handedInAt = ({ submission }: Marked): number => Date.parse(submission.handedInAt);

/**
 * One learner's files share an id, and a name or an origin. Two people who type the same id stay apart, so
 * that neither can replace the other's work.
 */
function byLearner(oldestFirst: Marked[]): Map<string, Marked[]> {
  const originOf = ({ submission }: Marked): string => `${idKey(submission.learner.id)} ${submission.origin}`;
  const lastNames = new Map(oldestFirst.map((marked) => [originOf(marked), marked.submission.learner.name]));
  return groupBy(
    oldestFirst,
    (marked) => `${idKey(marked.submission.learner.id)} ${nameKey(lastNames.get(originOf(marked)) ?? '')}`,
  );
}

export interface Counted extends Marked {
  /** Tells learners apart, and stays the same when they resubmit. */
  key: string;
  fileCount: number;
}

/** Picks the file that counts for each learner. The order in which files arrive makes no difference. */
export function applyRule(
  files: Marked[],
  rule: Assignment['resubmissions'],
  pointsOf: (marked: Marked) => number,
): { counted: Counted[]; replaced: SetAside[] } {
  const oldestFirst = files.toSorted(
    (a, b) => handedInAt(a) - handedInAt(b) || a.file.localeCompare(b.file, 'en'),
  );
  const counted: Counted[] = [];
  const replaced: SetAside[] = [];
  for (const [key, own] of byLearner(oldestFirst)) {
    const winner = own.reduce((best, later) =>
      rule === 'best' && pointsOf(later) < pointsOf(best) ? best : later,
    );
    counted.push({ ...winner, key, fileCount: own.length });
    for (const { file } of own.filter((other) => other !== winner)) {
      replaced.push({
        file,
        reason: 'replaced',
        cause: `It gave way to ${winner.file}. ${resubmissionRules[rule]}.`,
      });
    }
  }
  return { counted, replaced };
}
