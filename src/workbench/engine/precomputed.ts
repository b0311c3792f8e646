import { hashText } from '../../../sandbox/random.ts';
import { toJson } from '../to-json.ts';

/** A job's output from the build, with a mark of the input that it answers. */
export interface Precomputed<Output> {
  fingerprint: number;
  output: Output;
}

export const fingerprintOf = (input: unknown): number => hashText(toJson(input));
