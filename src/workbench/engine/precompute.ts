import { loadEncoder } from '../../encoder/node.ts';
import type { JobContext, JobInput, JobName, JobOutput } from './job.ts';
import * as jobs from './jobs.ts';
import { fingerprintOf, type Precomputed } from './precomputed.ts';

/** Runs a job at build, so that its result is in the HTML. For Astro pages only: it needs Node. */
export async function precompute<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
): Promise<Precomputed<JobOutput<Name>>> {
  const context: JobContext = {
    // `npm start` builds even when the model could not be fetched. Results are then marked provisional.
    embed: await loadEncoder().catch(() => undefined),
    signal: new AbortController().signal,
    report() {},
    async pause() {},
  };
  const job = { ...jobs }[name] as (input: unknown, context: JobContext) => JobOutput<Name>;
  return { fingerprint: fingerprintOf(input), output: await job(input, context) };
}
