import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a program to its end and says whether it succeeded. */
export const succeeds = (program: string, args: string[]): boolean =>
  spawnSync(program, args, { stdio: 'inherit' }).status === 0;

export const runNode = (...args: string[]): boolean => succeeds(process.execPath, args);

/** Runs a package's command through Node itself, which needs no shell on Windows. */
export function runPackage(name: string, ...args: string[]): boolean {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return runNode(join(folder, String(Object.values(bin)[0])), ...args);
}
