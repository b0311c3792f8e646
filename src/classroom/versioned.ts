import { InputError } from '../../sandbox/input-error.ts';
import { isObject } from '../../sandbox/tools/json.ts';
import type { z } from '../../sandbox/zod.ts';

export interface Header {
  format: string;
  version: number;
}

const nouns = new Map([
  ['toolwright-assignment', 'an assignment'],
  ['toolwright-submission', 'a submission'],
  ['toolwright-backup', 'a backup'],
]);

const formatOf = (value: unknown): unknown => (isObject(value) ? value.format : undefined);

/** Gives the whole value or says why not. `what` starts the message, as in "The link". */
export function parseVersioned<T>(header: Header, schema: z.ZodType<T>, value: unknown, what: string): T {
  if (!isObject(value) || value.format !== header.format) {
    const found = nouns.get(String(formatOf(value)));
    const wanted = nouns.get(header.format) ?? 'saved work';
    throw new InputError(
      found ? `${what} is ${found}, not ${wanted}.` : `${what} is not ${wanted} from Toolwright.`,
    );
  }
  if (typeof value.version === 'number' && value.version > header.version) {
    throw new InputError(`${what} was made by a newer version of Toolwright. Update this one to read it.`);
  }
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(
    `${what} is damaged at ${issue?.path.join('.')}: ${issue?.message.replace(/\.$/, '')}.`,
  );
}
