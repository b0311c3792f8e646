import { type UnzipFileInfo, type Unzipped, unzipSync } from 'fflate';
import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { limits } from '../../../sandbox/limits.ts';
import { assertSize } from '../../../sandbox/read-json.ts';

/** A file's bytes, or the reason why they could not be had. */
export type Upload = { name: string; bytes: Uint8Array } | { name: string; cause: string };

/** Deflate adds a few bytes to what it cannot shrink. Far more than that means a false size. */
const PACKING_OVERHEAD = 1024;
const MOST_DAMAGED_ENTRIES = 20;
const DAMAGED = 'is damaged, cut short or protected by a password';

/** What systems and LMSs leave beside the real files. */
export const isClutter = (path: string): boolean =>
  /(^|[\\/])(__MACOSX([\\/]|$)|\.[^\\/.][^\\/]*$|(Thumbs\.db|desktop\.ini)$)|[\\/]$/i.test(path);

export function assertFileCount(count: number): void {
  if (count <= limits.submissions) return;
  const most = limits.submissions.toLocaleString('en-GB');
  throw new InputError(`There are more files than the limit of ${most} at once. Grade the class in parts.`);
}

function listEntries(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  try {
    unzipSync(zip, {
      filter(entry) {
        if (!isClutter(entry.name)) assertFileCount(entries.push(entry));
        return false;
      },
    });
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`The zip ${DAMAGED}. Download it again.`);
  }
  return entries;
}

/** Judges by the stated sizes, smallest first, so that a few huge files cannot crowd out the real ones. */
function refusalsOf(entries: UnzipFileInfo[], budget: number): Map<string, string> {
  const refusals = new Map<string, string>();
  let total = 0;
  for (const { name, size, originalSize } of entries.toSorted((a, b) => a.originalSize - b.originalSize)) {
    try {
      assertSize(originalSize, 'The file');
      if (size > originalSize + PACKING_OVERHEAD)
        throw new InputError('The zip states a false size for this file.');
      total += originalSize;
      assertSize(total, 'With this file, what the zip unpacks to', budget);
    } catch (error) {
      refusals.set(name, messageOf(error));
    }
  }
  return refusals;
}

/** One damaged entry fails the whole call, so it is added to the refusals and the rest are tried again. */
function unpack(zip: Uint8Array, refusals: Map<string, string>): Unzipped {
  for (let damaged = 0; damaged <= MOST_DAMAGED_ENTRIES; damaged++) {
    let current = '';
    try {
      return unzipSync(zip, {
        filter({ name }) {
          current = name;
          return !isClutter(name) && !refusals.has(name);
        },
      });
    } catch {
      refusals.set(current, `The file ${DAMAGED}.`);
    }
  }
  throw new InputError(`The zip ${DAMAGED}. Download it again.`);
}

/** Never unpacks more than `budget` bytes. Nothing is written to disk, so a name cannot lead anywhere. */
export function unzip(zip: Uint8Array, budget: number): Upload[] {
  const entries = listEntries(zip);
  if (entries.length === 0) throw new InputError('The zip is empty.');
  const refusals = refusalsOf(entries, budget);
  const files = unpack(zip, refusals);
  return entries.map(({ name }) => {
    const bytes = refusals.has(name) ? undefined : files[name];
    return bytes ? { name, bytes } : { name, cause: refusals.get(name) ?? `The file ${DAMAGED}.` };
  });
}
