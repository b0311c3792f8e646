import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { lexicalEmbed } from '../../sandbox/selector/lexical-embed.ts';
import { crossValidated } from './cross-validate.ts';
import { withFigures } from './manual.ts';
import { outsideCases } from './outside-cases.ts';
import { ownCases } from './own-cases.ts';
import { accuracyReport } from './report.ts';
import { storedEncoder } from './stored-encoder.ts';
import { variationsOf } from './variations.ts';

const WEIGHTS = 'sandbox/selector/weights.json';
const FIGURES = 'src/reference/mock-accuracy.json';
const MANUAL = 'docs/mock.md';

const [folder] = process.argv.slice(2);
if (folder === undefined) {
  console.error(
    'Usage: npm run fit -- FOLDER\n\nFOLDER holds selection-public.jsonl and selection-course.jsonl.',
  );
  process.exit(2);
}

const outside = outsideCases(folder);
const own = ownCases('fitted');
const cases = [...outside, ...own, ...variationsOf(own)];
console.error(`Fitting on ${cases.length} cases. This takes a few minutes.`);
const fits = {
  encoder: await crossValidated(cases, await storedEncoder()),
  lexical: await crossValidated(cases, lexicalEmbed),
};
const report = await accuracyReport(outside, ownCases('held-out'), fits);

writeFileSync(WEIGHTS, JSON.stringify({ encoder: fits.encoder.weights, lexical: fits.lexical.weights }));
writeFileSync(FIGURES, JSON.stringify(report));
writeFileSync(MANUAL, withFigures(readFileSync(MANUAL, 'utf8'), report));
execFileSync(process.execPath, [
  'node_modules/@biomejs/biome/bin/biome',
  'format',
  '--write',
  WEIGHTS,
  FIGURES,
]);
console.table(
  report.groups.flatMap(({ rows }) => rows),
  ['id', 'cases', 'bm25', 'provisional', 'mock', 'target'],
);
console.table(report.calibration);
