import { InputError, messageOf } from '../../../sandbox/input-error.ts';
import { isEncoderCached } from '../../encoder/browser-store.ts';
import { href } from '../../site.ts';
import { createStore } from '../store.ts';
import { toJson } from '../to-json.ts';
import type { Connection } from './connection.ts';
import type { JobInput, JobName, JobOutput, Progress } from './job.ts';
import type { WorkerEvent } from './worker.ts';

export type EncoderState =
  { status: 'idle' | 'asking' | 'loading' | 'ready' } | { status: 'failed'; message: string };

export const encoderState = createStore<EncoderState>({ status: 'idle' });
/** From 0 to 1. Kept apart, so that a download redraws only its own progress bar. */
export const encoderDownload = createStore(0);

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const progressListeners = new Map<number, JobOptions['onProgress']>();
let connection: Promise<Connection> | undefined;
let lastId = 0;

const baseUrl = (): string => new URL(href(), location.href).href;

function receive(event: WorkerEvent): void {
  if (event.type === 'download') encoderDownload.set(event.share);
  else progressListeners.get(event.id)?.(event.progress);
}

function engine(): Promise<Connection> {
  const forget = (): void => {
    connection = undefined;
  };
  connection ??= import('./connection.ts').then(
    ({ connect }) => connect(receive, forget),
    () => {
      forget();
      throw new Error('The simulator could not be loaded. Check your connection and reload the page.');
    },
  );
  return connection;
}

/** Runs a function of `jobs.ts` in the worker, with the encoder if that is ready. */
export async function runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  { signal, onProgress }: JobOptions = {},
): Promise<JobOutput<Name>> {
  const { call } = await engine();
  signal?.throwIfAborted();
  const id = ++lastId;
  const encoderUrl = encoderState.get().status === 'ready' ? baseUrl() : undefined;
  const cancel = (): void => void call((worker) => worker.cancel(id)).catch(() => {});
  progressListeners.set(id, onProgress);
  signal?.addEventListener('abort', cancel);
  try {
    return (await call((worker) =>
      worker.run({ id, name, inputJson: toJson(input), encoderUrl }),
    )) as JobOutput<Name>;
  } catch (error) {
    // An error loses its class on the way out of the worker.
    throw error instanceof Error && error.name === 'InputError' ? new InputError(error.message) : error;
  } finally {
    progressListeners.delete(id);
    signal?.removeEventListener('abort', cancel);
  }
}

export async function downloadEncoder(): Promise<void> {
  encoderState.set({ status: 'loading' });
  try {
    await (await engine()).call((worker) => worker.loadEncoder(baseUrl()));
    encoderState.set({ status: 'ready' });
  } catch (error) {
    encoderState.set({ status: 'failed', message: messageOf(error) });
  }
}

function mayCostMoney(): boolean {
  const link = (navigator as { connection?: { saveData?: boolean; type?: string } }).connection;
  return Boolean(link?.saveData) || link?.type === 'cellular' || matchMedia('(pointer: coarse)').matches;
}

/** Loads the encoder, unless that would be a download on a phone or a metered link: then it asks. */
export async function requestEncoder(): Promise<void> {
  const mustAsk = mayCostMoney() && !(await isEncoderCached(baseUrl()));
  if (encoderState.get().status !== 'idle') return;
  if (mustAsk) encoderState.set({ status: 'asking' });
  else await downloadEncoder();
}
