import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

export interface Draft {
  key: string;
  value: unknown;
  at: number;
  /** Changes with every write, which is how a tab notices that another has written. */
  revision: string;
}

interface Stores extends DBSchema {
  /** Each record is a JSON array of events: a few large records read far faster than many small ones. */
  events: { key: number; value: string };
  drafts: { key: string; value: Draft };
}

export type Database = IDBPDatabase<Stores>;

let opening: Promise<Database> | undefined;

function open(): Promise<Database> {
  opening ??= openDB<Stores>('toolwright', 1, {
    upgrade(database) {
      database.createObjectStore('events', { autoIncrement: true });
      database.createObjectStore('drafts', { keyPath: 'key' });
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

function warnOfFailure(): void {
  const warning = document.getElementById('storage-warning');
  const button = warning?.querySelector('button');
  if (!warning || !button) return;
  warning.hidden = false;
  button.onclick = async () => (await import('./backup.ts')).downloadBackup();
}

/** When storage is blocked or full, this warns the learner and gives undefined, so that work goes on in memory. */
export async function withDatabase<T>(work: (database: Database) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(await open());
  } catch {
    warnOfFailure();
    return undefined;
  }
}
