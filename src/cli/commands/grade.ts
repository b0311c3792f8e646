import { parseArgs } from 'node:util';
import { InputError } from '../../../sandbox/input-error.ts';
import { grade } from '../../../sandbox/labs/grade.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { titleOf } from '../../classroom/assignment/assignment.ts';
import { labPartsOf, loadMaterials, type Materials } from '../../classroom/assignment/materials.ts';
import { noAdjustments, withOverrides } from '../../classroom/grading/adjustments.ts';
import { collect, type Received } from '../../classroom/grading/collect.ts';
import { feedbackZip } from '../../classroom/grading/feedback.ts';
import { createMarker, type Marked } from '../../classroom/grading/mark.ts';
import { reportOf } from '../../classroom/grading/report.ts';
import { type Results, resultsOf } from '../../classroom/grading/results.ts';
import { vetLabs } from '../../classroom/grading/vet-labs.ts';
import { columnNamed, fillGradebook, likeliestColumn } from '../../classroom/sheets/fill-gradebook.ts';
import { canvasGradebook, moodleGradebook, plainGradebook } from '../../classroom/sheets/gradebook.ts';
import { readOverrides } from '../../classroom/sheets/read-overrides.ts';
import { readRoster } from '../../classroom/sheets/roster.ts';
import { gradeNotes, progressBar } from '../class-report.ts';
import { assignmentNamed, chosenFrom, readBuilt, sourcesIn, writeOutput } from '../classroom-files.ts';
import { readBytes } from '../read-file.ts';

export const usage = `Usage: toolwright grade ASSIGNMENT SUBMISSION... [--roster FILE] [--format csv|json]

Grades a class afresh from its answers and workspaces. ASSIGNMENT is a file, a link, or the id of a ready
assignment. A SUBMISSION is a file, a folder or an LMS's zip.

  --roster FILE     A class list or an LMS's gradebook export, as CSV
  --format FORMAT   csv (the default), json, canvas, moodle, or filled: the roster with the marks written in
  --column NAME     With filled, the column to write to. Otherwise the one with the title, or a new one
  --overrides FILE  A CSV of id, score and comment
  --leave-out ID    A lab or question that counts for nobody. May be repeated
  --feedback FILE   Also write a zip with a page of feedback for each learner
  --out FILE        Write the marks here instead of to standard output

Exit status: 0 if any work was graded, 2 if none could be. Files that were set aside go to standard error.`;

const options = {
  roster: { type: 'string' },
  format: { type: 'string', default: 'csv' },
  column: { type: 'string' },
  overrides: { type: 'string' },
  'leave-out': { type: 'string', multiple: true },
  feedback: { type: 'string' },
  out: { type: 'string' },
} as const;

function filled(results: Results, column: number | undefined): string {
  const { csv, notes } = fillGradebook(results, column);
  console.error(notes.join(' '));
  return csv;
}

const formats = {
  csv: plainGradebook,
  json: (results: Results): string => `${JSON.stringify(reportOf(results), null, 2)}\n`,
  canvas: canvasGradebook,
  moodle: moodleGradebook,
  filled,
};

function keysOf(ids: string[], { parts }: Materials): string[] {
  return ids.map((id) => {
    const part = parts.find((other) => other.kind !== 'lesson' && [other.id, other.key].includes(id));
    if (part) return part.key;
    throw new InputError(`--leave-out: the assignment has no lab or question ${quote(id)}.`);
  });
}

async function markAll({ parts }: Materials, received: Received[]): Promise<Marked[]> {
  const { needsEncoder } = vetLabs({ labs: labPartsOf(parts).map(({ lab }) => lab) });
  const embed =
    needsEncoder && received.length > 0
      ? await (await import('../../encoder/node.ts')).loadEncoder()
      : undefined;
  const mark = createMarker(parts, (lab, workspace) => grade(lab, workspace, embed));
  const showProgress = progressBar(received.length);
  const marked: Marked[] = [];
  for (const file of received) showProgress(marked.push(await mark(file)));
  return marked;
}

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [name, ...paths] = positionals;
  if (name === undefined || paths.length === 0)
    throw new InputError(`Give an assignment and at least one submission.\n\n${usage}`);
  const format = chosenFrom(formats, values.format, '--format');
  if (format === 'filled' && !values.roster)
    throw new InputError('--format filled needs your gradebook export: give it with --roster.');

  // Everything that can be refused is read before the slow part begins.
  const materials = await loadMaterials(await assignmentNamed(name), readBuilt);
  const roster = values.roster === undefined ? undefined : readRoster(await readBytes(values.roster));
  const overrides = values.overrides === undefined ? undefined : await readBytes(values.overrides);
  const column =
    roster &&
    (values.column
      ? columnNamed(roster.sheet, values.column)
      : likeliestColumn(roster.sheet, titleOf(materials.assignment)));
  const adjustments = { ...noAdjustments, leftOut: keysOf(values['leave-out'] ?? [], materials) };
  const { received, setAside } = await collect(sourcesIn(paths), materials.assignment);

  const markedClass = { materials, marked: await markAll(materials, received), setAside };
  const earned = resultsOf(markedClass, adjustments, roster);
  const results = overrides
    ? resultsOf(markedClass, withOverrides(adjustments, readOverrides(overrides, earned)), roster)
    : earned;
  console.error(gradeNotes(results));
  if (results.learners.length === 0) throw new InputError('There is no submission to grade.');
  writeOutput(values.out, formats[format](results, column));
  if (values.feedback) writeOutput(values.feedback, feedbackZip(results));
  return 0;
}
