export interface History<T> {
  past: T[];
  present: T;
  future: T[];
  /** When `present` was last typed into; absent when the next edit must start a new step. */
  typedAt?: number;
}

const MAX_STEPS = 200;
const TYPING_PAUSE_MS = 800;

export const startHistory = <T>(present: T): History<T> => ({ past: [], present, future: [] });

/** Edits that give a time, and follow one another without a pause, are undone together. */
export function record<T>(history: History<T>, present: T, typedAt?: number): History<T> {
  const continues =
    typedAt !== undefined && history.typedAt !== undefined && typedAt - history.typedAt < TYPING_PAUSE_MS;
  const past = continues ? history.past : [...history.past, history.present].slice(-MAX_STEPS);
  return { past, present, future: [], typedAt };
}

export function undo<T>(history: History<T>): History<T> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future] };
}

export function redo<T>(history: History<T>): History<T> {
  const [present, ...future] = history.future;
  if (present === undefined) return history;
  return { past: [...history.past, history.present], present, future };
}
