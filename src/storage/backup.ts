import { limits } from '../../sandbox/limits.ts';
import { assertSize } from '../../sandbox/read-json.ts';
import { download } from '../components/download.ts';
import { BACKUP_HEADER, readBackup } from './backup-format.ts';
import { allDrafts, mergeDrafts } from './drafts.ts';
import { addEvents, loadEvents } from './log.ts';

export async function downloadBackup(): Promise<void> {
  const backup = { ...BACKUP_HEADER, events: await loadEvents(), drafts: await allDrafts() };
  download(`toolwright-backup-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
}

/** Merges a backup into what is here, and gives the number of events that were new. */
export async function restoreBackup(file: File): Promise<number> {
  assertSize(file.size, 'The backup', limits.bulkFileBytes);
  const { events, drafts } = readBackup(await file.text());
  const present = new Set((await loadEvents()).map(({ id }) => id));
  await addEvents(events);
  await mergeDrafts(drafts);
  return events.filter(({ id }) => !present.has(id)).length;
}
