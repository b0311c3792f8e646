import { useEffect, useReducer } from 'react';
import { href } from '../site.ts';

const loaded = new Map<string, unknown>();
const requests = new Map<string, Promise<unknown>>();
const failed = new Set<string>();

async function request(name: string): Promise<unknown> {
  const response = await fetch(href(`data/${name}.json`));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  const data: unknown = await response.json();
  loaded.set(name, data);
  return data;
}

/** Fetches one of the JSON files that the build wrote under `data/`, once a page. */
export function fetchData<T>(name: string): Promise<T> {
  const pending = requests.get(name) ?? request(name);
  requests.set(name, pending);
  failed.delete(name);
  pending.catch(() => {
    requests.delete(name);
    failed.add(name);
  });
  return pending as Promise<T>;
}

export interface Data<T> {
  data: T | undefined;
  hasFailed: boolean;
}

/** With no name, nothing is fetched. */
export function useData<T>(name: string | undefined): Data<T> {
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    if (name) fetchData(name).then(rerender, rerender);
  }, [name]);
  return { data: loaded.get(name ?? '') as T | undefined, hasFailed: failed.has(name ?? '') };
}
