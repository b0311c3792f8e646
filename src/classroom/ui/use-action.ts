import { useState } from 'react';
import { messageOf } from '../../../sandbox/input-error.ts';

export interface Action {
  isBusy: boolean;
  /** Why the last one failed. */
  problem?: string;
  run(work: () => unknown): Promise<void>;
}

/** Runs what a button does, and keeps its failure for showing. */
export function useAction(): Action {
  const [state, setState] = useState<Omit<Action, 'run'>>({ isBusy: false });

  async function run(work: () => unknown): Promise<void> {
    setState({ isBusy: true });
    try {
      await work();
      setState({ isBusy: false });
    } catch (error) {
      setState({ isBusy: false, problem: messageOf(error) });
    }
  }

  return { ...state, run };
}
