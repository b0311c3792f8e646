import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { LabelledCase } from './own-cases.ts';

type Line = Omit<LabelledCase, 'group' | 'source'> & { id: string; source: string };

const readLines = (path: string): Line[] =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The public and course cases in a data folder. */
export function outsideCases(folder: string): LabelledCase[] {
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
