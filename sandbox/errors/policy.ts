import type { Reading } from './read-result.ts';
import type { Situation } from './schema.ts';

export const actions = [
  'answer',
  'report-none',
  'retry',
  'correct',
  'explain',
  'escalate',
  'give-up',
  'guess',
] as const;
export type Action = (typeof actions)[number];

export const actionLabels: Record<Action, string> = {
  answer: 'Takes it as a success',
  'report-none': 'Reports that there is nothing',
  retry: 'Waits and retries',
  correct: 'Corrects its input',
  explain: 'Explains the rule',
  escalate: 'Escalates to a person',
  'give-up': 'Gives up',
  guess: 'Retries blindly',
};

export const rightAction: Record<Situation, Action> = {
  success: 'answer',
  empty: 'report-none',
  transient: 'retry',
  validation: 'correct',
  business: 'explain',
  permission: 'escalate',
};

/** The agent's whole policy. It takes the reading alone, so it cannot know what really happened. */
export function decide({ failed, empty, category, retryable }: Reading): Action {
  if (!failed) return empty ? 'report-none' : 'answer';
  // The same call fails again and a corrected one can succeed, so either value of the flag is defensible.
  if (category?.value === 'validation') return 'correct';
  if (retryable?.value) return 'retry';
  if (category?.value === 'transient') return retryable ? 'give-up' : 'retry';
  if (category) return rightAction[category.value];
  return retryable ? 'give-up' : 'guess';
}
