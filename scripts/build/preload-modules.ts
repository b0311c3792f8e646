import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { settings } from '../settings.ts';

const STATIC_IMPORT = /(?:\bfrom|\bimport)\s*["'](\.\/[^"']+\.js)["']/g;
const SCRIPT_TAG = /<script type="module" src=[^>]+>/g;
const ISLAND_TAG = /<astro-island [^>]*client="(?:load|only)"[^>]*>/g;
const MODULE_ADDRESS = /(?:src|component-url|renderer-url)="([^"]+\.js)"/g;

export const distPathOf = (address: string): string => `dist/${address.slice(settings.base.length)}`;

const importsByModule = new Map<string, string[]>();

function importsOf(address: string): string[] {
  const imports =
    importsByModule.get(address) ??
    [...readFileSync(distPathOf(address), 'utf8').matchAll(STATIC_IMPORT)].map(([, path = '']) =>
      posix.join(posix.dirname(address), path),
    );
  importsByModule.set(address, imports);
  return imports;
}

function modulesOf(tags: string[] | null): string[] {
  const addresses = (tags ?? []).join('').matchAll(MODULE_ADDRESS);
  const modules = new Set(addresses.map(([, address = '']) => address));
  for (const address of modules) for (const imported of importsOf(address)) modules.add(imported);
  return [...modules];
}

/** Every module that a page loads without being scrolled or touched. */
export const eagerModules = (html: string): string[] => [
  ...new Set([...modulesOf(html.match(SCRIPT_TAG)), ...modulesOf(html.match(ISLAND_TAG))]),
];

const linksTo = (addresses: string[]): string =>
  addresses.map((address) => `<link rel="modulepreload" href="${address}">`).join('');

/** Astro leaves a browser to discover imports a round trip at a time. Naming them all up front takes one. */
export function preloadModules(): void {
  for (const path of globSync('dist/**/*.html')) {
    const html = readFileSync(path, 'utf8');
    const scripts = modulesOf(html.match(SCRIPT_TAG));
    const islands = eagerModules(html).filter((address) => !scripts.includes(address));
    // A browser fetches six at a time, so the largest should not wait for a later turn.
    islands.sort((a, b) => statSync(distPathOf(b)).size - statSync(distPathOf(a)).size);
    // Plain scripts are small, and make a question answerable. React must not compete with the page's own HTML.
    const preloading = html
      .replace('<style>', `${linksTo(scripts)}<style>`)
      .replace('</body>', `${linksTo(islands)}</body>`);
    writeFileSync(path, preloading);
  }
}
