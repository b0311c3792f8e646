import { globSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { messageOf } from '../../sandbox/input-error.ts';
import { z } from '../../sandbox/zod.ts';

export interface ContentFile<T> {
  /** The file's name without its extension. */
  id: string;
  path: string;
  data: T;
}

export function parseContent<T>(path: string, yaml: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(parse(yaml));
  } catch (error) {
    throw new Error(`${path}\n${error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)}`);
  }
}

export const contentPaths = (pattern: string): string[] =>
  globSync(pattern, { cwd: 'content' })
    .map((path) => join('content', path).replaceAll('\\', '/'))
    .sort();

/** Reads and validates the YAML files under `content/` that match a glob. */
export const readContent = <T>(pattern: string, schema: z.ZodType<T>): ContentFile<T>[] =>
  contentPaths(pattern).map((path) => ({
    id: basename(path, '.yaml'),
    path,
    data: parseContent(path, readFileSync(path, 'utf8'), schema),
  }));

/** Content does not change during a build, so each collection is read once. The dev server rereads it. */
export function cached<T>(load: () => T): () => T {
  let value: T | undefined;
  return import.meta.env?.MODE === 'development' ? load : () => (value ??= load());
}
