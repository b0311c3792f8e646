import type { Embed } from '../../../sandbox/selector/types.ts';

export interface Progress {
  /** What is being counted, as in "Reading tools". */
  label: string;
  done: number;
  total: number;
}

/** The second argument of every function in `jobs.ts`. */
export interface JobContext {
  /** Absent until the encoder has loaded. It throws once the job has been cancelled. */
  embed: Embed | undefined;
  signal: AbortSignal;
  report(progress: Progress): void;
  /** Call it now and then in a long loop: it lets other jobs run, and throws once this one is cancelled. */
  pause(): Promise<void>;
}

type Jobs = typeof import('./jobs.ts');

export type JobName = keyof Jobs;
export type JobInput<Name extends JobName> = Parameters<Jobs[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<Jobs[Name]>>;
