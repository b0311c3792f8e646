import { proxy, type Remote, wrap } from 'comlink';
import type { WorkerApi, WorkerEvent } from './worker.ts';
// Inline, because only then does the page's content security policy cover the worker.
import EngineWorker from './worker.ts?worker&inline';

export interface Connection {
  call<T>(request: (worker: Remote<WorkerApi>) => Promise<T>): Promise<T>;
}

const PING_MS = 1000;
const SILENT_PINGS_ALLOWED = 15;

/** Starts the worker. If it crashes or stops answering, it is ended, its calls fail and `onLost` is told. */
export function connect(onEvent: (event: WorkerEvent) => void, onLost: () => void): Connection {
  const worker = new EngineWorker();
  const remote = wrap<WorkerApi>(worker);
  const waiting = new Set<(error: Error) => void>();
  let silentPings = 0;
  const watchdog = setInterval(ping, PING_MS);

  function end(cause: string): void {
    clearInterval(watchdog);
    worker.terminate();
    onLost();
    for (const fail of waiting) fail(new Error(cause));
  }

  // Pings are counted instead of seconds, so that a sleeping laptop is not taken for a stuck worker.
  async function ping(): Promise<void> {
    if (waiting.size === 0) return;
    if (++silentPings > SILENT_PINGS_ALLOWED) {
      return end(
        `The simulator gave no answer for ${SILENT_PINGS_ALLOWED} seconds and was stopped. Nothing is lost: undo or simplify your last edit.`,
      );
    }
    await remote.ping();
    silentPings = 0;
  }

  worker.addEventListener(
    'error',
    ({ message }) => end(`The simulator stopped. Nothing is lost. ${message ?? ''}`),
    { once: true },
  );
  void remote.listen(proxy(onEvent));

  return {
    call: (request) =>
      new Promise((resolve, reject) => {
        waiting.add(reject);
        request(remote)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
  };
}
