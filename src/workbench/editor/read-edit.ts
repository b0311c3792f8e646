import { parseTree } from 'jsonc-parser';
import { InputError } from '../../../sandbox/input-error.ts';
import type { JsonPath } from '../../../sandbox/tools/json.ts';
import { parseText } from '../../../sandbox/tools/parse-text.ts';
import { TextError } from '../../../sandbox/tools/text-error.ts';
import type { z } from '../../../sandbox/zod.ts';
import { rangeAt } from './json-ranges.ts';

export interface Fault {
  message: string;
  offset: number;
}

/** Reads typed JSON as a value of the schema, or says where and why it is not one. */
export function readEdit<T>(text: string, schema: z.ZodType<T>): { value: T } | { fault: Fault } {
  try {
    const parsed = schema.safeParse(parseText(text).value);
    if (parsed.success) return { value: parsed.data };
    const { path = [], message } = parsed.error.issues[0] ?? {};
    const tree = parseTree(text);
    const offset = tree ? rangeAt(tree, path as JsonPath).from : 0;
    const key = path.at(-1);
    throw new TextError(text, offset, `${typeof key === 'string' ? `"${key}": ` : ''}${message}`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: { message: error.message, offset: error instanceof TextError ? error.offset : 0 } };
  }
}
