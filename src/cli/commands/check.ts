import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { InputError } from '../../../sandbox/input-error.ts';
import { grade, needsEncoder } from '../../../sandbox/labs/grade.ts';
import type { Lab } from '../../../sandbox/labs/lab.ts';
import { readLab } from '../../../sandbox/labs/read-lab.ts';
import { readRepair } from '../../../sandbox/labs/read-repair.ts';
import type { Embed } from '../../../sandbox/selector/types.ts';
import { gradeReport } from '../grade-report.ts';
import { readBuiltData } from '../paths.ts';
import { printable } from '../printable.ts';
import { readText } from '../read-file.ts';

export const usage = `Usage: toolwright check LAB WORKSPACE [--json]

Grades one lab, exactly as its page does.

  LAB        A lab's id, as in its address, or a lab file in YAML or JSON
  WORKSPACE  The file from "Download my work", a whole or partial workspace in JSON or YAML or,
             for a selection lab, tool definitions in any form that lint reads. - is standard input.
  --json     Print {lab, score, passed, provisional, checks}

Exit status: 0 if the lab is passed, 1 if it is not, 2 if a file cannot be read.`;

/** Two files are read, so a message must say which one is at fault. */
async function readNamed<T>(path: string, read: (text: string) => T): Promise<T> {
  const text = await readText(path);
  try {
    return read(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

async function findLab(name: string): Promise<Lab> {
  if (!/^[a-z0-9-]+$/.test(name)) return readNamed(name, readLab);
  const ids = readBuiltData<{ id: string }[]>('labs.json').map(({ id }) => id);
  if (ids.includes(name)) return readBuiltData<Lab>(`labs/${name}.json`);
  if (existsSync(name)) return readNamed(name, readLab);
  throw new InputError(`There is no lab "${name}". Give a lab file, or one of: ${ids.join(', ')}.`);
}

const encoderFor = async (lab: Lab): Promise<Embed | undefined> =>
  needsEncoder(lab) ? (await import('../../encoder/node.ts')).loadEncoder() : undefined;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  const [labName, file] = positionals;
  if (labName === undefined || file === undefined || positionals.length > 2) {
    throw new InputError(`Give one lab and one workspace.\n\n${usage}`);
  }
  const lab = await findLab(labName);
  const { workspace, notes } = await readNamed(file, (text) => readRepair(lab, text));
  for (const note of notes) console.error(printable(`Note: ${note}`));
  const result = await grade(lab, workspace, await encoderFor(lab));
  console.log(values.json ? JSON.stringify({ lab: lab.id, ...result }, null, 2) : gradeReport(lab, result));
  return result.passed ? 0 : 1;
}
