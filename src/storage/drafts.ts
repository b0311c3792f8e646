import { type Draft, withDatabase } from './database.ts';
import { uniqueId } from './unique-id.ts';

const CONFLICT_MARK = '\u0000';

const revisionsSeen = new Map<string, string>();
/** Drafts that storage has not accepted yet. They still reach the page and the backup. */
const unsaved = new Map<string, Draft>();

const setAside = (draft: Draft): Draft => ({
  ...draft,
  key: `${draft.key}${CONFLICT_MARK}${draft.revision}`,
});
const differ = (a: Draft, b: Draft): boolean => JSON.stringify(a.value) !== JSON.stringify(b.value);

export async function allDrafts(prefix = ''): Promise<Draft[]> {
  const stored = await withDatabase((database) =>
    database.getAll('drafts', IDBKeyRange.bound(prefix, `${prefix}\uffff`)),
  );
  const pending = [...unsaved.values()].filter(({ key }) => key.startsWith(prefix));
  return [...(stored ?? []).filter(({ key }) => !unsaved.has(key)), ...pending];
}

export const listDrafts = async (prefix: string): Promise<Draft[]> =>
  (await allDrafts(prefix)).filter(({ key }) => !key.includes(CONFLICT_MARK));

/** Versions of a draft that another tab or a backup held, kept so that neither side is lost. */
export const otherVersions = (key: string): Promise<Draft[]> => allDrafts(key + CONFLICT_MARK);

export async function loadDraft(key: string): Promise<unknown> {
  const stored = await withDatabase((database) => database.get('drafts', key));
  // After an edit made while loading, the caller never sees the stored version.
  if (stored && !unsaved.has(key)) revisionsSeen.set(key, stored.revision);
  return (unsaved.get(key) ?? stored)?.value;
}

/** Call it on an edit only. A version that this tab has not seen is set aside, never overwritten. */
export async function saveDraft(key: string, value: unknown): Promise<void> {
  const draft = { key, value, at: Date.now(), revision: uniqueId() };
  unsaved.set(key, draft);
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('drafts', 'readwrite');
    const stored = await store.get(key);
    const conflicts = stored && stored.revision !== revisionsSeen.get(key) && differ(stored, draft);
    revisionsSeen.set(key, draft.revision);
    await Promise.all([conflicts && store.put(setAside(stored)), store.put(draft), done]);
    if (unsaved.get(key) === draft) unsaved.delete(key);
  });
}

/** Makes another version the draft, by way of `adopt`, and keeps the current one. Both are stored at every step. */
export async function switchVersion(
  key: string,
  current: unknown,
  version: Draft,
  adopt: (value: unknown) => void,
): Promise<void> {
  await saveDraft(key + CONFLICT_MARK + uniqueId(), current);
  adopt(version.value);
  await deleteDraft(version.key);
}

export async function deleteDraft(key: string): Promise<void> {
  unsaved.delete(key);
  await withDatabase((database) => database.delete('drafts', key));
}

/** Adds a backup's drafts. Where one differs from the draft here, it becomes another version of it. */
export async function mergeDrafts(drafts: Draft[]): Promise<void> {
  const present = new Map((await allDrafts()).map((draft) => [draft.key, draft]));
  const additions = drafts.flatMap((draft) => {
    const existing = present.get(draft.key);
    if (!existing) return [draft];
    return differ(existing, draft) ? [setAside(draft)] : [];
  });
  for (const draft of additions) unsaved.set(draft.key, draft);
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('drafts', 'readwrite');
    await Promise.all([...additions.map((draft) => store.put(draft)), done]);
    for (const { key } of additions) unsaved.delete(key);
  });
}
