import { counted } from '../../sandbox/counted.ts';
import { groupBy } from '../../sandbox/group-by.ts';
import { flagLabels } from '../classroom/grading/flags.ts';
import type { Results } from '../classroom/grading/results.ts';
import { summaryOf } from '../classroom/grading/statistics.ts';
import { isImportable } from '../classroom/sheets/gradebook.ts';
import { printable } from './printable.ts';

const BAR_WIDTH = 20;
const QUIET_UNDER = 50;

/** Redraws one line in a terminal. In a log, a large class gets a line for each step of the bar. */
export function progressBar(total: number): (done: number) => void {
  const { stderr } = process;
  let drawn = 0;
  return (done) => {
    const filled = Math.floor((BAR_WIDTH * done) / total);
    const line = `Grading [${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done} of ${total}`;
    if (stderr.isTTY) stderr.write(`\r${line}${done === total ? '\n' : ''}`);
    else if (total >= QUIET_UNDER && filled > drawn) stderr.write(`${line}\n`);
    drawn = filled;
  };
}

/** What an instructor should read before trusting the marks. */
export function gradeNotes({ learners, roster, missing, setAside, notes, possible }: Results): string {
  const { mean, passed } = summaryOf(learners);
  const kinds = learners.flatMap(({ flags }) => [...new Set(flags.map(({ kind }) => kind))]);
  const named = ({ name, id }: { name: string; id: string }): string =>
    [name, id && `(${id})`].join(' ').trim();
  const lines = [
    ...notes,
    ...(roster ? [`The roster lists ${counted(roster.people.length, 'learner')}.`, ...roster.notes] : []),
    ...setAside.map(({ file, cause }) => `Set aside ${file}: ${cause}`),
    ...missing.map((person) => `Missing: ${named(person)}`),
    ...learners
      .filter((learner) => !isImportable(learner))
      .map((learner) => `Left out of LMS gradebooks, as their id is unknown or shared: ${named(learner)}`),
    ...[...groupBy(kinds, (kind) => kind)].map(
      ([kind, all]) => `Flagged "${flagLabels[kind]}": ${counted(all.length, 'learner')}`,
    ),
    ...(learners.length > 0
      ? [
          `Graded ${counted(learners.length, 'learner')} out of ${possible} points: mean ${mean}%, ${passed} passed.`,
        ]
      : []),
  ];
  return lines.map(printable).join('\n');
}
