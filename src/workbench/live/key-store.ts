import { useEffect } from 'react';
import { createStore, useStore } from '../store.ts';

export interface LiveKey {
  /** Empty until the learner gives one. */
  apiKey: string;
  remembered: boolean;
}

// Not among the drafts, because a backup includes those.
const STORAGE_KEY = 'toolwright-api-key';

const store = createStore<LiveKey>({ apiKey: '', remembered: false });

/** Blocked storage throws, and the key then simply stays in memory. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

export function setLiveKey(apiKey: string, remember: boolean): void {
  withStorage((storage) =>
    remember ? storage.setItem(STORAGE_KEY, apiKey) : storage.removeItem(STORAGE_KEY),
  );
  store.set({ apiKey, remembered: withStorage((storage) => storage.getItem(STORAGE_KEY)) === apiKey });
}

export function useLiveKey(): LiveKey {
  useEffect(() => {
    const apiKey = withStorage((storage) => storage.getItem(STORAGE_KEY));
    if (apiKey && !store.get().apiKey) store.set({ apiKey, remembered: true });
  }, []);
  return useStore(store);
}
