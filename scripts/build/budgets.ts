import { globSync, readFileSync, statSync } from 'node:fs';
import { distPathOf, eagerModules } from './preload-modules.ts';

const gzippedSize = (path: string): number => statSync(`${path}.gz`).size;
const total = (sizes: number[]): number => sizes.reduce((sum, size) => sum + size, 0);

const scripts = (page: string): number =>
  total(eagerModules(readFileSync(page, 'utf8')).map((address) => gzippedSize(distPathOf(address))));

/** Of the fonts, a practice page uses the heading's alone. */
const everything = (page: string): number =>
  gzippedSize(page) +
  scripts(page) +
  total(globSync('dist/_astro/*-600-*.woff2').map((font) => statSync(font).size));

const budgets = [
  { pages: 'dist/learn/*/index.html', what: 'JavaScript before scrolling', measure: scripts, kB: 15 },
  { pages: 'dist/questions/*/index.html', what: 'JavaScript', measure: scripts, kB: 15 },
  {
    pages: 'dist/practice/[0-9]*/index.html',
    what: 'everything before the first answer',
    measure: everything,
    kB: 110,
  },
];

export const overspentBudgets = (): string[] =>
  budgets.flatMap(({ pages, what, measure, kB }) =>
    globSync(pages).flatMap((page) => {
      const spent = measure(page) / 1000;
      return spent > kB
        ? [`${page}: ${what} is ${spent.toFixed(1)} kB gzipped, and the budget is ${kB} kB.`]
        : [];
    }),
  );
