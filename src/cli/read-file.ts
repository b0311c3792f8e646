import { createReadStream } from 'node:fs';
import { InputError, messageOf } from '../../sandbox/input-error.ts';
import { limits } from '../../sandbox/limits.ts';
import { assertSize } from '../../sandbox/read-json.ts';

const causes: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission was denied',
};

/** Reads a file, or standard input for `-`, and stops as soon as it passes the limit. */
export async function readBytes(path: string, limit: number = limits.fileBytes): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      assertSize(size, path === '-' ? 'Standard input' : path, limit);
      chunks.push(chunk);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(`Cannot read ${path}: ${causes[code] ?? messageOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

export const readText = async (path: string, limit?: number): Promise<string> =>
  new TextDecoder().decode(await readBytes(path, limit));
