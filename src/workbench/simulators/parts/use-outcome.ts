import { useDeferredValue, useMemo, useState } from 'react';
import { InputError } from '../../../../sandbox/input-error.ts';

interface Attempt<Outcome> {
  outcome?: Outcome;
  /** Why the present setup cannot be read. */
  problem?: string;
}

/** Runs a synchronous simulator. While the setup cannot be read, the last outcome stays on show. */
export function useOutcome<Setup, Outcome>(
  simulate: (setup: Setup) => Outcome,
  latest: Setup,
): Attempt<Outcome> {
  const setup = useDeferredValue(latest);
  const attempt = useMemo((): Attempt<Outcome> => {
    try {
      return { outcome: simulate(setup) };
    } catch (error) {
      if (error instanceof InputError) return { problem: error.message };
      throw error;
    }
  }, [simulate, setup]);
  const [kept, keep] = useState(attempt.outcome);
  if (attempt.outcome && attempt.outcome !== kept) keep(attempt.outcome);
  return { outcome: attempt.outcome ?? kept, problem: attempt.problem };
}
