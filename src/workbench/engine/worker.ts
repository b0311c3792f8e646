import './worker-location.ts';
import { expose } from 'comlink';
import type { Embed } from '../../../sandbox/selector/types.ts';
import { loadEncoder } from '../../encoder/browser.ts';
import type { JobContext, JobName, Progress } from './job.ts';
import * as jobs from './jobs.ts';

export type WorkerEvent =
  { type: 'download'; share: number } | { type: 'progress'; id: number; progress: Progress };

export interface JobRequest {
  id: number;
  name: JobName;
  inputJson: string;
  /** Given when the job is to use the encoder. */
  encoderUrl?: string;
}

const SLICE_MS = 25;
const REPORT_MS = 100;

const running = new Map<number, AbortController>();
let send: (event: WorkerEvent) => void = () => {};
let encoder: Promise<Embed> | undefined;
let lastPause = 0;

function encoderFrom(baseUrl: string): Promise<Embed> {
  let percent = 0;
  encoder ??= loadEncoder(baseUrl, {
    onProgress(loaded, total) {
      const reached = Math.floor((100 * loaded) / total);
      if (reached > percent) send({ type: 'download', share: reached / 100 });
      percent = reached;
    },
  }).catch((error: unknown) => {
    encoder = undefined;
    throw error;
  });
  return encoder;
}

/** A message instead of a timer, because a hidden tab's timers can be slowed to one a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

function contextFor(id: number, signal: AbortSignal, embed: Embed | undefined): JobContext {
  let lastReport = performance.now();
  async function pause(): Promise<void> {
    if (performance.now() - lastPause > SLICE_MS) {
      await nextTask();
      lastPause = performance.now();
    }
    signal.throwIfAborted();
  }
  return {
    signal,
    pause,
    embed: embed && ((text) => pause().then(() => embed(text))),
    report(progress) {
      if (performance.now() - lastReport < REPORT_MS) return;
      lastReport = performance.now();
      send({ type: 'progress', id, progress });
    },
  };
}

const api = {
  listen(listener: (event: WorkerEvent) => void): void {
    send = listener;
  },
  ping(): void {},
  async loadEncoder(baseUrl: string): Promise<void> {
    await encoderFrom(baseUrl);
  },
  async run({ id, name, inputJson, encoderUrl }: JobRequest): Promise<unknown> {
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const embed = encoderUrl === undefined ? undefined : await encoderFrom(encoderUrl);
      const job = { ...jobs }[name] as (input: unknown, context: JobContext) => unknown;
      return await job(JSON.parse(inputJson), contextFor(id, controller.signal, embed));
    } finally {
      running.delete(id);
    }
  },
  cancel(id: number): void {
    running.get(id)?.abort();
  },
};

export type WorkerApi = typeof api;

expose(api);
