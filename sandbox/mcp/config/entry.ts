import { isObject } from '../../tools/json.ts';
import { z } from '../../zod.ts';
import type { Definition } from './definition.ts';

const strings = z.record(z.string(), z.string());

const stdioSchema = z.object({
  type: z.literal('stdio').default('stdio'),
  command: z.string().min(1),
  args: z.array(z.string()).optional(),
  env: strings.optional(),
  alwaysLoad: z.boolean().optional(),
});

const remoteSchema = z.object({
  type: z
    .enum(['http', 'streamable-http', 'sse', 'ws'])
    .transform((type) => (type === 'streamable-http' ? 'http' : type)),
  url: z.string().min(1),
  headers: strings.optional(),
  headersHelper: z.string().optional(),
  alwaysLoad: z.boolean().optional(),
});

export type Entry = z.infer<typeof stdioSchema> | z.infer<typeof remoteSchema>;

/** A usable entry, or the reason why Claude Code skips it. */
export function readEntry({ entry, scope }: Pick<Definition, 'entry' | 'scope'>): Entry | string {
  if (!isObject(entry)) return 'The entry must be an object with a "command", or with a "type" and a "url".';
  if (entry.type === undefined && entry.command === undefined && entry.url !== undefined) {
    return 'An entry without a "type" is read as stdio, which needs a "command". Add "type": "http".';
  }
  const parsed = ((entry.type ?? 'stdio') === 'stdio' ? stdioSchema : remoteSchema).safeParse(entry);
  if (!parsed.success)
    return parsed.error.issues.map(({ path, message }) => `"${path.join('.')}": ${message}.`).join(' ');
  if (
    scope === 'managed' &&
    (!['http', 'sse'].includes(parsed.data.type) || JSON.stringify(entry).includes('${'))
  ) {
    return 'A managed server must be http or sse, and cannot refer to variables.';
  }
  return parsed.data;
}

/** Rewrites the five fields in which variables expand. `field` is a dotted path, such as `env.TOKEN`. */
export function mapFields(entry: Entry, change: (value: string, field: string) => string): Entry {
  const mapRecord = (record: Record<string, string>, parent: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => [key, change(value, `${parent}.${key}`)]),
    );
  if (entry.type !== 'stdio') {
    return {
      ...entry,
      url: change(entry.url, 'url'),
      ...(entry.headers && { headers: mapRecord(entry.headers, 'headers') }),
    };
  }
  return {
    ...entry,
    command: change(entry.command, 'command'),
    ...(entry.args && { args: entry.args.map((value, index) => change(value, `args.${index}`)) }),
    ...(entry.env && { env: mapRecord(entry.env, 'env') }),
  };
}

export interface Field {
  field: string;
  value: string;
}

/** Every string in a JSON value, with its dotted path. */
export function fieldsOf(value: unknown, path: string[] = []): Field[] {
  if (typeof value === 'string') return [{ field: path.join('.'), value }];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => fieldsOf(child, [...path, key]));
}

/** What the entry connects to: its URL, or its command line. */
export const endpointOf = (entry: Entry): string =>
  entry.type === 'stdio' ? [entry.command, ...(entry.args ?? [])].join(' ') : entry.url;
