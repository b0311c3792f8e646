import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, messageOf } from '../../sandbox/input-error.ts';
import { limits } from '../../sandbox/limits.ts';
import { type Assignment, readAssignment } from '../classroom/assignment/assignment.ts';
import type { ReadData } from '../classroom/assignment/library.ts';
import { assignmentInLink } from '../classroom/assignment/link.ts';
import type { Source } from '../classroom/grading/collect.ts';
import { isClutter } from '../classroom/grading/unzip.ts';
import { readBuiltData } from './paths.ts';
import { readBytes, readText } from './read-file.ts';

export const readBuilt: ReadData = async (name) => readBuiltData(`${name}.json`);

/** A file, a link as it was sent to learners, or the id of a ready assignment. A link is never fetched. */
export async function assignmentNamed(name: string): Promise<Assignment> {
  if (!existsSync(name)) {
    const ready = readBuiltData<Assignment[]>('assignments.json').find(({ id }) => id === name);
    const found = ready ?? (await assignmentInLink(name.slice(name.indexOf('#'))));
    if (found) return found;
  }
  return readAssignment(await readText(name), name);
}

/** A path that cannot be listed becomes a source all the same, so that reading it gives the reason. */
function sourcesAt(path: string): Source[] {
  const source = { name: path, size: 0, read: () => readBytes(path, limits.bulkFileBytes) };
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [{ ...source, size: stats.size }];
    // A link to a folder is not followed, since it may lead in a circle.
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !isClutter(entry.name))
      .sort((a, b) => a.name.localeCompare(b.name, 'en'))
      .flatMap((entry) => {
        const name = join(path, entry.name);
        if (entry.isSymbolicLink())
          return { name, size: 0, read: () => readBytes(name, limits.bulkFileBytes) };
        return entry.isFile() || entry.isDirectory() ? sourcesAt(name) : [];
      });
  } catch {
    return [source];
  }
}

export const sourcesIn = (paths: string[]): Source[] => paths.flatMap(sourcesAt);

/** Writes to a file or, without one, to standard output. */
export function writeOutput(path: string | undefined, content: string | Uint8Array): void {
  if (path === undefined || path === '-') {
    if (typeof content !== 'string' && process.stdout.isTTY)
      throw new InputError('This is a zip. Name a file for it with --out.');
    process.stdout.write(content);
    return;
  }
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw new InputError(`Cannot write ${path}: ${messageOf(error)}`);
  }
  console.error(`Wrote ${path}.`);
}

export function chosenFrom<Options extends object>(
  options: Options,
  name: string | undefined,
  flag: string,
): keyof Options {
  if (name !== undefined && Object.hasOwn(options, name)) return name as keyof Options;
  const given = name === undefined ? 'is needed' : `cannot be "${name}"`;
  throw new InputError(`${flag} ${given}. Choose one of: ${Object.keys(options).join(', ')}.`);
}
