import { absoluteOf, type Disk, pathsUnder, relativeOf, ToolError, type ToolOutput } from './files.ts';
import { globTest } from './glob-pattern.ts';
import type { InputOf } from './inputs.ts';

const MAX_RESULTS = 100;

function emptyNote(pattern: string, candidates: string[]): string {
  const deeper = candidates.some(globTest(`**/${pattern}`));
  return deeper
    ? `A single * stays within one directory. **/${pattern} would match at any depth.`
    : 'Glob matches paths only. It never looks inside a file.';
}

export function glob({ pattern, path = '' }: InputOf<'Glob'>, { files }: Disk): ToolOutput {
  const directory = relativeOf(path);
  const candidates = pathsUnder(files, directory);
  if (directory !== '' && candidates.length === 0) throw new ToolError(`Directory does not exist: ${path}`);

  const test = globTest(pattern.replace(/^\.\//, ''));
  const subject = (file: string): string =>
    pattern.startsWith('/') ? absoluteOf(file) : file.slice(directory === '' ? 0 : directory.length + 1);
  const found = candidates.filter((file) => test(subject(file)));
  if (found.length === 0) return { text: 'No files found', paths: [], note: emptyNote(pattern, candidates) };

  const paths = found.slice(0, MAX_RESULTS);
  const notice =
    found.length > MAX_RESULTS ? ['(Results are truncated. Use a more specific path or pattern.)'] : [];
  return { text: [...paths, ...notice].join('\n'), paths };
}
