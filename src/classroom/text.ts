import { InputError } from '../../sandbox/input-error.ts';

/** Refuses other encodings, which would garble names without anyone noticing. A byte-order mark is dropped. */
export function decodeText(bytes: Uint8Array, refusal: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(refusal);
  }
}
