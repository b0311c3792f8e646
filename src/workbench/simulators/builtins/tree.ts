import { ignoredFiles } from '../../../../sandbox/builtins/grep-files.ts';
import type { Session } from '../../../../sandbox/builtins/session.ts';

export type FileState = 'changed' | 'read' | 'found' | 'ignored';

export interface TreeFile {
  path: string;
  name: string;
  state?: FileState;
}

export interface TreeDirectory {
  name: string;
  directories: TreeDirectory[];
  files: TreeFile[];
  /** Whether a call reached a file somewhere below. */
  touched: boolean;
}

function statesOf({ files, steps, changes }: Session): Map<string, FileState> {
  const pathsFrom = (...tools: string[]): string[] =>
    steps.filter(({ tool }) => tools.includes(tool)).flatMap(({ paths }) => paths);
  const as = (state: FileState, paths: string[]): [string, FileState][] => paths.map((path) => [path, state]);
  // A later entry replaces an earlier one.
  return new Map([
    ...as('ignored', ignoredFiles(files)),
    ...as('found', pathsFrom('Grep', 'Glob')),
    ...as('read', pathsFrom('Read')),
    ...as(
      'changed',
      changes.map(({ path }) => path),
    ),
  ]);
}

function directoryOf(name: string, files: TreeFile[]): TreeDirectory {
  const nested = files.filter((file) => file.name.includes('/'));
  const groups = Map.groupBy(nested, (file) => file.name.slice(0, file.name.indexOf('/') + 1));
  return {
    name,
    directories: [...groups].map(([prefix, below]) =>
      directoryOf(
        prefix,
        below.map((file) => ({ ...file, name: file.name.slice(prefix.length) })),
      ),
    ),
    files: files.filter((file) => !file.name.includes('/')),
    touched: files.some(({ state }) => state && state !== 'ignored'),
  };
}

export function treeOf(session: Session): TreeDirectory {
  const states = statesOf(session);
  return directoryOf(
    '',
    [...session.files.keys()].sort().map((path) => ({ path, name: path, state: states.get(path) })),
  );
}
