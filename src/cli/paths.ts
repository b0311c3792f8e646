import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../../sandbox/input-error.ts';

// This file runs from src/cli/ and from build/cli/, which are equally deep.
export const distDir: string = join(fileURLToPath(import.meta.url), '../../../dist');

/** Reads a JSON file that the build wrote under dist/data/. */
export function readBuiltData<T>(name: string): T {
  const path = join(distDir, 'data', name);
  if (!existsSync(path)) throw new InputError(`${path} is missing. Build the site first: npm run build`);
  return JSON.parse(readFileSync(path, 'utf8'));
}

/** The base path that the site was built for, with a slash at each end. */
export const siteBase = (): string => readBuiltData<{ base: string }>('site.json').base;
