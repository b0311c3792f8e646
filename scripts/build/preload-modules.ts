import { globSync, readFileSync, writeFileSync } from 'node:fs';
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

/** Every module that a page loads without being scrolled or touched. Plain scripts come before React. */
export const eagerModules = (html: string): string[] => [
  ...new Set([...modulesOf(html.match(SCRIPT_TAG)), ...modulesOf(html.match(ISLAND_TAG))]),
];

/** Astro leaves a browser to discover imports a round trip at a time. Naming them all up front takes one. */
export function preloadModules(): void {
  for (const path of globSync('dist/**/*.html')) {
    const html = readFileSync(path, 'utf8');
    const links = eagerModules(html).map((address) => `<link rel="modulepreload" href="${address}">`);
    // At the end of the page, so that they never compete with its own HTML.
    writeFileSync(path, html.replace('</body>', `${links.join('')}</body>`));
  }
}
