import { deleteDraft, listDrafts, loadDraft, otherVersions, saveDraft } from '../../storage/drafts.ts';

/** Things of one kind that this browser keeps, by id. */
export interface Shelf<T> {
  keyOf(id: string): string;
  /** Newest first. One that cannot be read is passed over here, and explained when it is loaded. */
  list(): Promise<T[]>;
  load(id: string): Promise<T | undefined>;
  save(id: string, value: T): Promise<void>;
  remove(id: string): Promise<void>;
}

export function createShelf<T>(prefix: string, parse: (value: unknown) => T): Shelf<T> {
  const keyOf = (id: string): string => `${prefix}/${id}`;

  function readable(value: unknown): T[] {
    try {
      return [parse(value)];
    } catch {
      return [];
    }
  }

  return {
    keyOf,
    list: async () =>
      (await listDrafts(keyOf(''))).sort((a, b) => b.at - a.at).flatMap(({ value }) => readable(value)),
    async load(id) {
      const value = await loadDraft(keyOf(id));
      return value === undefined ? undefined : parse(value);
    },
    save: (id, value) => saveDraft(keyOf(id), value),
    async remove(id) {
      for (const { key } of [{ key: keyOf(id) }, ...(await otherVersions(keyOf(id)))]) await deleteDraft(key);
    },
  };
}
