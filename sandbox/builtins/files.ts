import { absolutePath, inWorkingDirectory, WORKING_DIRECTORY } from '../agents/paths.ts';

/** Texts by path from the repository's root, the least recently changed first. */
export type Files = Map<string, string>;

export interface Disk {
  files: Files;
  /** The text that each file had when the agent last read or wrote it. */
  seen: Map<string, string>;
  mustReadFirst: boolean;
}

export interface ToolOutput {
  /** What the model reads. */
  text: string;
  /** The files that the result names or shows. */
  paths: string[];
  /** A remark for the learner, which costs no context. */
  note?: string;
}

/** A call that fails as it would in Claude Code. The message is the tool's result. */
export class ToolError extends Error {
  override name = 'ToolError';
}

export const absoluteOf = (path: string): string => `${WORKING_DIRECTORY}/${path}`;

/** The path from the repository's root; empty for the root itself. */
export function relativeOf(path: string): string {
  if (!inWorkingDirectory(path))
    throw new ToolError(`${path} is outside the working directory, ${WORKING_DIRECTORY}.`);
  return absolutePath(path).slice(WORKING_DIRECTORY.length + 1);
}

export const pathsUnder = (files: Files, directory: string): string[] =>
  [...files.keys()].filter((path) => directory === '' || path.startsWith(`${directory}/`));

/** Resolves the `file_path` of Read, Write or Edit. */
export function fileAt(files: Files, filePath: string): string {
  if (!filePath.startsWith('/'))
    throw new ToolError(`file_path must be absolute, such as ${absoluteOf(filePath)}.`);
  const path = relativeOf(filePath);
  if (path === '' || pathsUnder(files, path).length > 0)
    throw new ToolError(`${filePath} is a directory, not a file.`);
  return path;
}

export function textAt(files: Files, path: string): string {
  const text = files.get(path);
  if (text === undefined) throw new ToolError(`File does not exist: ${absoluteOf(path)}`);
  return text;
}

export function save(files: Files, path: string, text: string): void {
  // Deleting first moves the file to the newest end.
  files.delete(path);
  files.set(path, text);
}

export const linesOf = (text: string): string[] => (text === '' ? [] : text.replace(/\n$/, '').split('\n'));
