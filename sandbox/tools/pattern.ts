import { RE2JS, RE2Set } from 're2js';
import { messageOf } from '../input-error.ts';
import { quote } from './wording.ts';

export interface CompiledPattern {
  /** Accepts everything when there is a `problem`. */
  test: (text: string) => boolean;
  problem?: string;
}

const MAX_PATTERN_LENGTH = 2000;

export const needsBacktracking = (pattern: string): boolean =>
  /\(\?<?[=!]|\\[1-9k]/.test(pattern.replace(/\\[^1-9k]/g, ''));

const unchecked = (pattern: string, cause: string): CompiledPattern => ({
  test: () => true,
  problem: `The pattern ${quote(pattern)} ${cause}, so values are not checked against it.`,
});

/** Prepares a schema's `pattern` for a linear-time engine, so that no pattern can run away. */
export function compilePattern(pattern: string): CompiledPattern {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    return unchecked(pattern, `is longer than the limit of ${MAX_PATTERN_LENGTH} characters`);
  }
  if (needsBacktracking(pattern)) return unchecked(pattern, 'uses lookaround or a backreference');
  try {
    // A set parses a pattern when it is added, and does the costly compiling only for the first match.
    const set = new RE2Set();
    set.add(RE2JS.translateRegExp(pattern));
    return { test: (text) => set.match(text).length > 0 };
  } catch (error) {
    return unchecked(pattern, `cannot be compiled (${messageOf(error).slice(0, 120)})`);
  }
}
