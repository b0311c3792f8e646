import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { InputError } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { titleOf } from '../../classroom/assignment/assignment.ts';
import { loadMaterials } from '../../classroom/assignment/materials.ts';
import type { Bank } from '../../classroom/exports/bank.ts';
import {
  assignedFrom,
  BANK_TITLE,
  questionFormats,
  withoutReserve,
} from '../../classroom/exports/questions.ts';
import { scormPackage } from '../../classroom/scorm/package.ts';
import { assignmentNamed, chosenFrom, readBuilt, writeOutput } from '../classroom-files.ts';
import { distDir } from '../paths.ts';
import { readBytes } from '../read-file.ts';

export const usage = `Usage: toolwright export questions --format json|moodle|qti|anki [--out FILE]
       toolwright export scorm ASSIGNMENT --out FILE

questions  The whole bank with its feedback, as JSON, Moodle XML, a QTI 1.2 zip or Anki text.
  --assignment ASSIGNMENT  Only this assignment's questions
  --no-reserve             Leave out the questions that are held back for mock exams

scorm      A SCORM 1.2 package. The scores that it reports are worked out in the learner's browser.

An ASSIGNMENT is a file, a link, or the id of a ready assignment such as workshop.`;

async function exportQuestions(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      format: { type: 'string' },
      out: { type: 'string' },
      assignment: { type: 'string' },
      'no-reserve': { type: 'boolean' },
    },
  });
  const format = questionFormats[chosenFrom(questionFormats, values.format, '--format')];
  const assignment = values.assignment === undefined ? undefined : await assignmentNamed(values.assignment);
  const whole = await readBuilt<Bank>('questions');
  const open = values['no-reserve'] ? withoutReserve(whole) : whole;
  const bank = assignment ? assignedFrom(open, assignment) : open;
  if (bank.questions.length === 0) throw new InputError('The assignment has no questions to export.');
  writeOutput(values.out, format.write(bank, assignment ? titleOf(assignment) : BANK_TITLE));
}

async function exportScorm(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    options: { out: { type: 'string' } },
    allowPositionals: true,
  });
  const [name] = positionals;
  if (name === undefined || positionals.length > 1 || !values.out) {
    throw new InputError(`Give one assignment, and --out.\n\n${usage}`);
  }
  const materials = await loadMaterials(await assignmentNamed(name), readBuilt);
  for (const { kind, id } of materials.withdrawn)
    console.error(`Left out: the course no longer has the ${kind} ${id}.`);
  if (materials.parts.length === 0) throw new InputError('The assignment has nothing in it to do.');
  writeOutput(
    values.out,
    await scormPackage(materials, (path) => readBytes(join(distDir, path), limits.bulkFileBytes)),
  );
}

export async function run([what, ...args]: string[]): Promise<number> {
  if (what === 'questions') await exportQuestions(args);
  else if (what === 'scorm') await exportScorm(args);
  else throw new InputError(`Say first what to export: questions or scorm.\n\n${usage}`);
  return 0;
}
