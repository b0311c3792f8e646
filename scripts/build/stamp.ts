import { hash } from 'node:crypto';
import { existsSync, globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { settings } from '../settings.ts';

const STAMP = 'build/stamp';

export function fingerprintSources(): string {
  const files = globSync(
    ['{content,public,sandbox,scripts,src}/**', 'astro.config.ts', 'package-lock.json'],
    {
      exclude: ['public/model/**'],
    },
  );
  const states = files.sort().flatMap((path) => {
    const stats = statSync(path);
    return stats.isFile() ? [[path, stats.size, stats.mtimeMs]] : [];
  });
  return hash('sha256', JSON.stringify([settings, states]));
}

export const isBuildCurrent = (): boolean =>
  existsSync('dist') && existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprintSources();

export const stampBuild = (fingerprint: string): void => writeFileSync(STAMP, fingerprint);
