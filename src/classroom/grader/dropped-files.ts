import type { Source } from '../grading/collect.ts';
import { isClutter } from '../grading/unzip.ts';
import { bytesOf } from '../ui/files.ts';

export const sourceOfFile = (file: File, name = file.webkitRelativePath || file.name): Source => ({
  name,
  size: file.size,
  read: () => bytesOf(file),
});

async function sourcesIn(entry: FileSystemEntry): Promise<Source[]> {
  if (isClutter(entry.name)) return [];
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [sourceOfFile(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // A folder is listed a batch at a time, until an empty one.
  for (let before = -1; children.length > before; ) {
    before = children.length;
    children.push(
      ...(await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))),
    );
  }
  return (await Promise.all(children.map(sourcesIn))).flat();
}

/** Everything in a drop, folders included. Call it during the event, after which the browser empties the list. */
export async function droppedSources({ items }: DataTransfer): Promise<Source[]> {
  const found = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return sourcesIn(entry);
    return file ? [sourceOfFile(file)] : [];
  });
  return (await Promise.all(found)).flat();
}
