import { createContext } from 'react';
import { hashText } from '../../../sandbox/random.ts';
import { toJson } from '../to-json.ts';
import type { JobName } from './job.ts';

/** A job's output from the build, with a mark of the input that it answers. */
export interface Precomputed<Output> {
  fingerprint: number;
  output: Output;
}

export const fingerprintOf = (input: unknown): number => hashText(toJson(input));

/** Supplies outputs from the build to whichever panel is inside it, as the `initial` option does to one job. */
export const BuiltJobs = createContext<(name: JobName, input: unknown) => Precomputed<unknown> | undefined>(
  () => undefined,
);
