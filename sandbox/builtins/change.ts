import { counted } from '../counted.ts';
import { assertSize } from '../read-json.ts';
import { type Disk, fileAt, save, ToolError, type ToolOutput, textAt } from './files.ts';
import type { InputOf } from './inputs.ts';

const NOT_READ = 'File has not been read yet. Read it first before writing to it.';
const MODIFIED = 'File has been modified since read, either by the user or by a linter. Read it again first.';

function assertRead({ seen, mustReadFirst }: Disk, path: string): void {
  if (mustReadFirst && !seen.has(path)) throw new ToolError(NOT_READ);
}

const isStale = ({ seen, files }: Disk, path: string): boolean =>
  seen.has(path) && seen.get(path) !== files.get(path);

function commit(disk: Disk, path: string, text: string): void {
  save(disk.files, path, text);
  disk.seen.set(path, text);
}

export function write({ file_path, content }: InputOf<'Write'>, disk: Disk): ToolOutput {
  const path = fileAt(disk.files, file_path);
  const exists = disk.files.has(path);
  if (exists) assertRead(disk, path);
  if (isStale(disk, path)) throw new ToolError(MODIFIED);
  commit(disk, path, content);
  return {
    text: `The file ${file_path} has been ${exists ? 'overwritten' : 'created'}.`,
    paths: [path],
    note: exists ? 'Write replaces the whole file. Whatever the content leaves out is gone.' : undefined,
  };
}

export function edit(
  { file_path, old_string, new_string, replace_all }: InputOf<'Edit'>,
  disk: Disk,
): ToolOutput {
  if (old_string === new_string)
    throw new ToolError('No changes to make: old_string and new_string are exactly the same.');
  const path = fileAt(disk.files, file_path);
  const text = textAt(disk.files, path);
  if (old_string === '') throw new ToolError('old_string is empty. Give the text to replace, or use Write.');
  assertRead(disk, path);

  const pieces = text.split(old_string);
  const matches = pieces.length - 1;
  if (matches !== 1 && isStale(disk, path)) throw new ToolError(MODIFIED);
  if (matches === 0) throw new ToolError('String to replace not found in file.');
  if (matches > 1 && !replace_all) {
    throw new ToolError(
      `Found ${matches} matches of the string to replace, but replace_all is false. Set replace_all to change them all, or give more context to single one out.`,
    );
  }
  assertSize(text.length + matches * (new_string.length - old_string.length), 'The edited file');
  commit(disk, path, pieces.join(new_string));
  return {
    text: `The file ${file_path} has been updated.`,
    paths: [path],
    note: `Made ${counted(matches, 'replacement')}.`,
  };
}

/** A change by a person or a formatter, of which the agent hears nothing. */
export function changeOutside({ file_path, content }: InputOf<'Outside'>, disk: Disk): ToolOutput {
  save(disk.files, fileAt(disk.files, file_path), content);
  return { text: '', paths: [], note: 'The file changed on disk, and the agent was not told.' };
}
