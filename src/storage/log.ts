import { type Database, withDatabase } from './database.ts';
import type { NewEvent, StudyEvent } from './events.ts';
import { mergeLogs } from './merge.ts';
import { uniqueId } from './unique-id.ts';

const RECORDS_BEFORE_PACKING = 100;

const listeners = new Set<() => void>();
let known: StudyEvent[] = [];
let loading: Promise<void> | undefined;
let isLoaded = false;
let otherTabs: BroadcastChannel | undefined;

function show(events: StudyEvent[]): void {
  known = mergeLogs(known, events);
  for (const listener of listeners) listener();
}

const unpack = (records: string[]): StudyEvent[] => records.flatMap((record) => JSON.parse(record));

async function pack(database: Database): Promise<void> {
  const { store, done } = database.transaction('events', 'readwrite');
  const events = mergeLogs(unpack(await store.getAll()));
  await Promise.all([store.clear(), store.add(JSON.stringify(events)), done]);
}

async function readStored(): Promise<void> {
  const records = (await withDatabase((database) => database.getAll('events'))) ?? [];
  isLoaded = true;
  show(unpack(records));
  if (records.length > RECORDS_BEFORE_PACKING) void withDatabase(pack);
}

function startLoading(): Promise<void> {
  otherTabs = new BroadcastChannel('toolwright-log');
  otherTabs.onmessage = ({ data }: MessageEvent<StudyEvent[] | 'erased'>) =>
    data === 'erased' ? location.reload() : show(data);
  // A page that the back button restores has slept through other pages' messages.
  addEventListener('pageshow', ({ persisted }) => persisted && readStored());
  return readStored();
}

export async function loadEvents(): Promise<StudyEvent[]> {
  loading ??= startLoading();
  await loading;
  return known;
}

/** Undefined until the stored log has been read. */
export const currentEvents = (): StudyEvent[] | undefined => (isLoaded ? known : undefined);

export function subscribeToEvents(listener: () => void): () => void {
  listeners.add(listener);
  void loadEvents();
  return () => listeners.delete(listener);
}

export async function addEvents(events: StudyEvent[]): Promise<void> {
  void loadEvents();
  show(events);
  otherTabs?.postMessage(events);
  await withDatabase(async (database) => {
    const transaction = database.transaction('events', 'readwrite');
    const adding = transaction.store.add(JSON.stringify(events));
    // Committing now, rather than when the page is idle, lets the write survive an instant reload.
    transaction.commit();
    await Promise.all([adding, transaction.done]);
    if (localStorage.hasProgress) return;
    localStorage.hasProgress = 'yes';
    void navigator.storage?.persist();
  });
}

export function record(...events: NewEvent[]): Promise<void> {
  // Later than everything known, so that order survives equal times and a clock that was set back.
  const start = Math.max(Date.now(), (known.at(-1)?.at ?? 0) + 1);
  return addEvents(events.map((event, index) => ({ id: uniqueId(), ...event, at: start + index })));
}

export async function eraseEverything(): Promise<void> {
  await withDatabase(async (database) => {
    await Promise.all([database.clear('events'), database.clear('drafts')]);
    localStorage.clear();
  });
  otherTabs?.postMessage('erased');
  location.reload();
}
