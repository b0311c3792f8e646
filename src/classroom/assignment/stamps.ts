import type { Lab } from '../../../sandbox/labs/lab.ts';
import { hashText } from '../../../sandbox/random.ts';

export const STAMP_LENGTH = 7;

/** A short mark that changes when the value does. It notices accidents, and proves nothing. */
export const stampOf = (value: unknown): string =>
  hashText(JSON.stringify(value)).toString(36).padStart(STAMP_LENGTH, '0');

/** Covers what decides a grade, so that a reworded brief or a withheld solution is the same lab. */
export const labStamp = ({ simulator, starter, editable, roles, checks }: Lab): string =>
  stampOf([
    simulator,
    starter,
    editable,
    roles,
    checks.map(({ kind, params, weight }) => [kind, params, weight]),
  ]);

/** Lets an assignment remember a question's key without spelling it out. */
export const answerStamp = (question: string, chosen: string[]): string =>
  stampOf([question, [...new Set(chosen)].sort()]);
