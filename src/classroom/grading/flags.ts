import { groupBy } from '../../../sandbox/group-by.ts';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { revisionOf } from '../assignment/assignment.ts';
import { deadlineOf, isLate, timeIn } from '../assignment/due.ts';
import type { Materials, Part } from '../assignment/materials.ts';
import { idKey } from '../identity.ts';
import type { IdenticalWork } from './identical.ts';
import { markOf } from './mark.ts';
import { type Counted, handedInAt, resubmissionRules } from './resubmissions.ts';

export const flagLabels = {
  late: 'Late',
  resubmitted: 'Resubmitted',
  revision: 'Other version of the assignment',
  content: 'Other content version',
  engine: 'Other engine version',
  ungraded: 'Lab not graded',
  solution: 'Saw a solution',
  'shared-id': 'Shares an id',
  'shared-origin': 'Same saved work',
  identical: 'Identical text',
  unmatched: 'Not on the roster',
  'check-match': 'Check the roster match',
} as const;

/** Something for the instructor to look at. A flag never changes a score. */
export interface Flag {
  kind: keyof typeof flagLabels;
  text: string;
}

const NAMES_SHOWN = 3;

const flagIf = (kind: Flag['kind'], text: string | false | undefined): Flag[] =>
  text ? [{ kind, text }] : [];

/** Names only a few, so that a class that all copied one file still takes linear time. */
function othersIn(group: Counted[], learner: Counted): string | undefined {
  if (group.length < 2) return undefined;
  const names = group
    .slice(0, NAMES_SHOWN + 1)
    .filter((other) => other !== learner)
    .slice(0, NAMES_SHOWN)
    .map(({ submission }) => submission.learner.name);
  const more = group.length - 1 - names.length;
  return listOf(more > 0 ? [...names, `${more} more`] : names);
}

function ownFlagger({ assignment, engine, parts }: Materials): (learner: Counted) => Flag[] {
  const due = assignment.due && { ...deadlineOf(assignment.due), zone: assignment.due.zone };
  const revision = revisionOf(assignment);
  return (learner) => {
    const { submission, fileCount } = learner;
    const labelsOf = (test: (part: Part) => unknown): string =>
      listOf(parts.filter(test).map(({ label }) => label));
    const differing = labelsOf(({ key, stamp }) => (submission.entries[key]?.stamp ?? stamp) !== stamp);
    const seen = labelsOf(({ key }) => submission.entries[key]?.lab?.solutionSeen);
    const time = handedInAt(learner);
    return [
      flagIf(
        'late',
        due && isLate(time, due) && `Handed in late by their own clock: ${timeIn(time, due.zone)}.`,
      ),
      flagIf(
        'resubmitted',
        fileCount > 1 && `Handed in ${fileCount} files. ${resubmissionRules[assignment.resubmissions]}.`,
      ),
      flagIf(
        'revision',
        submission.assignment.revision !== revision &&
          'Their copy of the assignment had other labs or questions. Parts that it lacked score nothing.',
      ),
      flagIf('content', differing && `Worked on another version of ${differing}.`),
      flagIf(
        'engine',
        submission.engine !== engine &&
          'Used another version of the engine, so they may have seen other lab scores.',
      ),
      ...parts.map((part) => {
        const { problem } = markOf(learner, part);
        return flagIf('ungraded', problem && `${part.label} could not be graded. ${problem}`);
      }),
      flagIf('solution', seen && `Saw the solution to ${seen}.`),
    ].flat();
  };
}

export function flagsByLearner(
  materials: Materials,
  learners: Counted[],
  identical: IdenticalWork[],
): Map<Counted, Flag[]> {
  const ownFlags = ownFlagger(materials);
  const flags = new Map(learners.map((learner) => [learner, ownFlags(learner)]));

  function flagGroup(group: Counted[], kind: Flag['kind'], describe: (others: string) => string): void {
    for (const learner of group) {
      const others = othersIn(group, learner);
      if (others) flags.get(learner)?.push({ kind, text: describe(others) });
    }
  }

  for (const group of groupBy(learners, ({ submission }) => idKey(submission.learner.id)).values()) {
    flagGroup(group, 'shared-id', (others) => `Gave the same id as ${others}.`);
  }
  for (const group of groupBy(learners, ({ submission }) => submission.origin).values()) {
    flagGroup(
      group,
      'shared-origin',
      (others) =>
        `Began from the same saved work as ${others}: a shared browser, a copied file or a corrected id.`,
    );
  }
  for (const { part, what, learners: group } of identical) {
    flagGroup(group, 'identical', (others) => `Wrote the same ${what} in ${part.label} as ${others}.`);
  }
  return flags;
}
