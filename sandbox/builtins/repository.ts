import type { Files } from './files.ts';
import type { BuiltinsSetup } from './schema.ts';
import storefront from './storefront.json' with { type: 'json' };

const ROUTES = [
  'GET /health 200',
  'POST /v1/basket/price 200',
  'POST /orders 201',
  'GET /health 200',
  'POST /orders 402',
];

/** Long enough that one Read cannot hold it. */
const accessLog = Array.from({ length: 2400 }, (_, index) => {
  const time = new Date(Date.UTC(2026, 10, 3, 6, 0, index * 7)).toISOString();
  return `${time} ${ROUTES[index % ROUTES.length]} ${20 + ((index * 37) % 180)}ms`;
});

const storefrontFiles = Object.entries<string[]>({ ...storefront, 'logs/access.log': accessLog }).map(
  ([path, lines]): [string, string] => [path, lines.map((line) => `${line}\n`).join('')],
);

export const startingFiles = ({ repository, files }: Pick<BuiltinsSetup, 'repository' | 'files'>): Files =>
  new Map([...(repository === 'storefront' ? storefrontFiles : []), ...Object.entries(files)]);
