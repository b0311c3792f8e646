import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledCase } from './own-cases.ts';

type Line = Omit<LabelledCase, 'group' | 'source'> & { id: string; source: string };

const readLines = (path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The public and course cases in a folder, or in the `data` folder inside it. */
export function outsideCases(given: string): LabelledCase[] {
  const folder = existsSync(join(given, 'data')) ? join(given, 'data') : given;
  const publicCases = readLines(join(folder, 'selection-public.jsonl')).map(
    (line): LabelledCase => ({
      ...line,
      source: 'public',
      kind: line.source,
      group: line.tools.map(({ name }) => name).sort()[0] ?? '',
    }),
  );
  const courseCases = readLines(join(folder, 'selection-course.jsonl')).map(
    (line): LabelledCase => ({ ...line, source: 'course', group: line.id.split('-', 2).join('-') }),
  );
  return [...publicCases, ...courseCases];
}
