import { useSyncExternalStore } from 'react';
import type { StudyEvent } from './events.ts';
import { currentEvents, subscribeToEvents } from './log.ts';

/** The whole log, kept current across tabs; undefined on the server and until it has been read. */
export const useEvents = (): StudyEvent[] | undefined =>
  useSyncExternalStore(subscribeToEvents, currentEvents, () => undefined);
