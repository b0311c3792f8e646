import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';
import { apiUrl } from '../../site.ts';
import { runJob } from '../engine/client.ts';
import type { JobInput, JobOutput, Progress } from '../engine/job.ts';
import type { LiveAccess } from '../engine/jobs/runs.ts';
import { useLiveKey } from './key-store.ts';

export interface LiveRun<Name extends 'suite' | 'trace'> {
  /** The last run's result, with the workspace as it was and the model that answered. */
  last?: { output: JobOutput<Name>; workspace: Workspace; model: string };
  isRunning: boolean;
  progress?: Progress;
  error?: string;
  start(input: JobInput<Name>, model: string): Promise<void>;
  stop(): void;
}

export function useLiveAccess(): LiveAccess | undefined {
  const { apiKey } = useLiveKey();
  return apiKey ? { apiKey, baseURL: apiUrl } : undefined;
}

/** A run that costs money, so only a click starts it. It stops when its view goes or the key is forgotten. */
export function useLiveRun<Name extends 'suite' | 'trace'>(name: Name): LiveRun<Name> {
  const live = useLiveAccess();
  const [state, setState] = useState<Omit<LiveRun<Name>, 'start' | 'stop'>>({ isRunning: false });
  const run = useRef<AbortController>(undefined);
  const hasKey = Boolean(live);

  useEffect(() => (hasKey ? () => run.current?.abort() : undefined), [hasKey]);

  async function start(input: JobInput<Name>, model: string): Promise<void> {
    if (!live) return;
    const { workspace } = input;
    run.current = new AbortController();
    setState(({ last }) => ({ last, isRunning: true }));
    try {
      const output = await runJob(
        name,
        { ...input, live, workspace: { ...workspace, model } },
        { signal: run.current.signal, onProgress: (progress) => setState((now) => ({ ...now, progress })) },
      );
      setState({ last: { output, workspace, model }, isRunning: false });
    } catch (error) {
      setState(({ last }) => ({ last, isRunning: false, error: messageOf(error) }));
    }
  }

  return { ...state, start, stop: () => run.current?.abort() };
}
