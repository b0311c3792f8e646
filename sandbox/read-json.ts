import { InputError, messageOf } from './input-error.ts';
import { limits } from './limits.ts';

export function assertSize(bytes: number, what: string, limit: number = limits.fileBytes): void {
  if (bytes > limit) throw new InputError(`${what} is larger than the limit of ${limit / 1024 / 1024} MB.`);
}

export function assertNesting(value: unknown, what: string, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth > limits.nesting) {
    throw new InputError(`${what} is nested deeper than the limit of ${limits.nesting} levels.`);
  }
  for (const child of Object.values(value)) assertNesting(child, what, depth + 1);
}

/** Reads JSON that a program wrote. `what` starts the error message, as in "The backup". */
export function readJson(text: string, what: string, limit: number = limits.fileBytes): unknown {
  assertSize(text.length, what, limit);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`${what} is not valid JSON: ${messageOf(error)}`);
  }
  assertNesting(value, what);
  return value;
}
