import { InputError } from '../../../sandbox/input-error.ts';
import { deleteDraft, listDrafts, loadDraft, saveDraft } from '../../storage/drafts.ts';
import { fromStored, type SandboxDocument, storedName, toStored } from './formats.ts';

export interface SavedEntry {
  id: string;
  name: string;
  at: number;
}

const PREFIX = 'sandbox/';

export const draftKeyOf = (id: string): string => PREFIX + id;

/** Newest first. */
export const listSaved = async (): Promise<SavedEntry[]> =>
  (await listDrafts(PREFIX))
    .map(({ key, value, at }) => ({ id: key.slice(PREFIX.length), name: storedName(value), at }))
    .sort((a, b) => b.at - a.at);

export async function loadSaved(id: string): Promise<SandboxDocument> {
  const stored = await loadDraft(draftKeyOf(id));
  if (stored !== undefined) return fromStored(stored);
  throw new InputError('That workspace is not saved in this browser. To pass one on, use Share.');
}

export const deleteSaved = (id: string): Promise<void> => deleteDraft(draftKeyOf(id));

const waiting = new Map<string, SandboxDocument>();
let writing: Promise<void> = Promise.resolve();

/** Writes at once. Edits that arrive during a write are saved together after it. */
export function save(id: string, document: SandboxDocument): Promise<void> {
  waiting.set(id, document);
  writing = writing.then(async () => {
    const latest = waiting.get(id);
    waiting.delete(id);
    if (latest) await saveDraft(draftKeyOf(id), toStored(latest));
  });
  return writing;
}
