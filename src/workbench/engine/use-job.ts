import { useContext, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import { runJob } from './client.ts';
import type { JobInput, JobName, JobOutput, Progress } from './job.ts';
import { BuiltJobs, fingerprintOf, type Precomputed } from './precomputed.ts';
import { useEncoder } from './use-encoder.ts';

export interface JobState<Output> {
  /** The latest result. It stays on show while a newer one is worked out. */
  output?: Output;
  /** True when `output` answers the present input. */
  isCurrent: boolean;
  /** Why there is no result for the present input. */
  error?: string;
  /** Present during long work only. */
  progress?: Progress;
  cancel(): void;
  retry(): void;
}

interface Options<Output> {
  /** Asks for the encoder, and runs again when it arrives. */
  usesEncoder?: boolean;
  /** From `precompute`. It is ignored unless it was made from the first input. */
  initial?: Precomputed<Output>;
}

const TYPING_GAP_MS = 120;

/** Keeps an object's identity for as long as its fields keep theirs. */
function useSameFields<T extends object | undefined>(value: T): T {
  const [kept, keep] = useState(value);
  const keys = Object.keys({ ...kept, ...value });
  const same =
    kept && value ? keys.every((key) => Reflect.get(kept, key) === Reflect.get(value, key)) : kept === value;
  if (!same) keep(value);
  return same ? kept : value;
}

/** Runs a job whenever a field of `input` changes identity, dropping stale runs. No input, no run. */
export function useJob<Name extends JobName>(
  name: Name,
  latestInput: JobInput<Name> | undefined,
  { usesEncoder = false, initial }: Options<JobOutput<Name>> = {},
): JobState<JobOutput<Name>> {
  const input = useSameFields(latestInput);
  const hasEncoder = useEncoder(usesEncoder).status === 'ready' && usesEncoder;
  const builtJobs = useContext(BuiltJobs);
  const [built] = useState(() => {
    const found = input && (initial ?? (builtJobs(name, input) as typeof initial));
    return found && found.fingerprint === fingerprintOf(input) ? { input, output: found.output } : undefined;
  });
  const [result, setResult] = useState<{ input?: unknown; output?: JobOutput<Name>; error?: string }>(
    built ?? {},
  );
  const [progress, setProgress] = useState<Progress>();
  const [attempt, setAttempt] = useState(0);
  const run = useRef<AbortController>(undefined);
  const queue = useRef(Promise.resolve());

  const fail = (error: string): void => setResult(({ output }) => ({ input, output, error }));

  // biome-ignore lint/correctness/useExhaustiveDependencies: the encoder's arrival and a retry each call for a new run
  useEffect(() => {
    if (input === undefined) return;
    if (built && input === built.input) return setResult(built);
    const controller = new AbortController();
    const { signal } = controller;
    run.current = controller;
    signal.addEventListener('abort', () => setProgress(undefined));
    const onProgress = (now: Progress): unknown => signal.aborted || setProgress(now);
    const work = async (): Promise<void> => {
      try {
        const output = await runJob(name, input, { signal, onProgress });
        if (!signal.aborted) setResult({ input, output });
      } catch (error) {
        if (!signal.aborted) fail(messageOf(error));
      }
      controller.abort();
    };
    // Some jobs cannot stop midway. Waiting for the last one keeps stale runs from piling up in the worker.
    const timer = setTimeout(() => {
      queue.current = queue.current.then(work);
    }, TYPING_GAP_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [name, input, built, hasEncoder, attempt]);

  const answered = result.input === input;
  return {
    output: result.output,
    isCurrent: answered && result.error === undefined,
    error: answered ? result.error : undefined,
    progress,
    cancel() {
      run.current?.abort();
      fail('Stopped before it had finished.');
    },
    retry() {
      setResult(({ output }) => ({ output }));
      setAttempt(attempt + 1);
    },
  };
}
