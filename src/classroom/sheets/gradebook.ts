import { titleOf } from '../assignment/assignment.ts';
import { markOf } from '../grading/mark.ts';
import type { Learner, Results } from '../grading/results.ts';
import { pointsFor } from '../work/score.ts';
import { type Cell, writeCsv } from './write-csv.ts';

const idOf = ({ id, person }: Learner): string => person?.id || id;

export function plainGradebook({ parts, possible, learners, missing }: Results): string {
  const header = ['ID', 'Name', 'Points', 'Possible', 'Percent', 'Result', 'Handed in', 'Comment', 'Flags'];
  const rowOf = (learner: Learner): Cell[] => {
    const { name, score, earned, override, submission, flags } = learner;
    const overridden = override?.points === undefined ? [] : [`Overridden from ${earned.points}.`];
    return [
      idOf(learner),
      name,
      score.points,
      possible,
      score.percent,
      score.passed ? 'Passed' : 'Not passed',
      submission.handedInAt,
      override?.comment ?? '',
      [...overridden, ...flags.map(({ text }) => text)].join(' '),
      ...parts.map((part) => pointsFor(part, markOf(learner, part).credit)),
    ];
  };
  return writeCsv([
    [...header, ...parts.map(({ label, id }) => `${label}: ${id}`)],
    ...learners.map(rowOf),
    ...missing.map(({ id, name }) => [
      id,
      name,
      '',
      possible,
      '',
      'Missing',
      '',
      '',
      '',
      ...parts.map(() => ''),
    ]),
  ]);
}

/** One unknown learner stops a Moodle import, and two rows with one id would overwrite each other. */
export const isImportable = ({ flags, person }: Learner): boolean =>
  person !== undefined || !flags.some(({ kind }) => kind === 'unmatched' || kind === 'shared-id');

/** Canvas skips a column called "Final Score" and the like, and reads "(12)" as the id of an assignment. */
export const canvasHeader = (title: string): string =>
  title.replace(/(Final|Current|Override) (?=Score|Grade|Points)/gi, '$1-').replace(/\((\d+)\)/g, '[$1]');

export const canvasGradebook = ({ materials, possible, learners }: Results): string =>
  writeCsv([
    ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section', canvasHeader(titleOf(materials.assignment))],
    ['Points Possible', '', '', '', '', possible],
    // Canvas tries each in turn. "ID" is its own number, which could be somebody else's student id.
    ...learners
      .filter(isImportable)
      .map((learner) => [
        learner.person?.name || learner.name,
        '',
        idOf(learner),
        idOf(learner),
        '',
        learner.score.points,
      ]),
  ]);

export const moodleGradebook = ({ materials, learners }: Results): string =>
  writeCsv([
    ['ID number', 'Full name', titleOf(materials.assignment), 'Feedback'],
    ...learners
      .filter(isImportable)
      .map((learner) => [idOf(learner), learner.name, learner.score.points, learner.override?.comment ?? '']),
  ]);
