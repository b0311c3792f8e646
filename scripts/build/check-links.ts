import { existsSync, globSync, readFileSync } from 'node:fs';
import { settings } from '../settings.ts';
import { distPathOf } from './preload-modules.ts';

const ORIGIN = 'http://site';

/** Finds links between built pages that lead to no file or no anchor, or that ignore the base path. */
export function brokenLinks(): string[] {
  const pages = new Map(
    globSync('dist/**/*.html').map((path) => [path.replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  );

  function leadsSomewhere({ origin, pathname, hash }: URL): boolean {
    if (origin !== ORIGIN) return true;
    if (!pathname.startsWith(settings.base)) return false;
    const path = distPathOf(decodeURIComponent(pathname)).replace(/\/$/, '/index.html');
    const page = pages.get(path);
    // A fragment with "=" carries data, as a share link does.
    if (!page || !hash || hash.includes('=')) return existsSync(path);
    return page.includes(`id="${decodeURIComponent(hash.slice(1))}"`);
  }

  return [...pages].flatMap(([path, html]) => {
    const address = new URL(settings.base + path.slice('dist/'.length), ORIGIN);
    const links = new Set([...html.matchAll(/<a [^>]*?href="([^"]+)"/g)].map(([, link = '']) => link));
    return [...links]
      .filter((link) => !leadsSomewhere(new URL(link, address)))
      .map((link) => `${path}: the link ${link} leads nowhere.`);
  });
}
