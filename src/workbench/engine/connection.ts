import { proxy, type Remote, wrap } from 'comlink';
import type { WorkerApi, WorkerEvent } from './worker.ts';
// Inline, because only then does the page's content security policy cover the worker.
import EngineWorker from './worker.ts?worker&inline';

export interface Connection {
  call<T>(request: (worker: Remote<WorkerApi>) => Promise<T>): Promise<T>;
}

const PING_MS = 1000;
const SILENT_PINGS_ALLOWED = 15;

/** Starts the worker. If it stops answering, it is ended, its calls fail and `onLost` is told. */
export function connect(onEvent: (event: WorkerEvent) => void, onLost: () => void): Connection {
  const worker = new EngineWorker();
  const remote = wrap<WorkerApi>(worker);
  remote.listen(proxy(onEvent));
  const waiting = new Set<(error: Error) => void>();

  // Pings are counted instead of seconds, so that a sleeping laptop is not taken for a stuck worker.
  let silentPings = 0;
  const watchdog = setInterval(() => {
    if (waiting.size === 0) return;
    if (++silentPings <= SILENT_PINGS_ALLOWED) {
      remote.ping().then(() => {
        silentPings = 0;
      });
      return;
    }
    clearInterval(watchdog);
    worker.terminate();
    onLost();
    const message = `The simulator gave no answer for ${SILENT_PINGS_ALLOWED} seconds and was restarted. Your work is unchanged: undo or simplify the last edit.`;
    for (const fail of waiting) fail(new Error(message));
  }, PING_MS);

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
