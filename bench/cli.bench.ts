// Each command from start to exit. `lint` and `grade` have benchmarks of their own.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noWork } from '../sandbox/labs/lab-work.ts';
import { ownCases } from '../scripts/fit/own-cases.ts';
import { loadLabs } from '../src/content/labs.ts';
import { medianOf, report, timed } from './timing.ts';

const folder = mkdtempSync(join(tmpdir(), 'toolwright-bench-'));
const out = ['--out', join(folder, 'out')];

async function measure(label: string, args: string[], input = ''): Promise<void> {
  const run = (): unknown =>
    execFileSync(process.execPath, ['build/cli/toolwright.js', ...args], { input, stdio: 'pipe' });
  report(label, await medianOf(3, () => timed(run)));
}

for (const size of [20, 200]) {
  const lines = ownCases('fitted')
    .slice(0, size)
    .map((item) => JSON.stringify(item));
  await measure(`eval, ${lines.length} cases`, ['eval', '-'], lines.join('\n'));
}
for (const { id, solution } of loadLabs().filter(({ id }) =>
  ['grep-or-glob', 'look-alike-tools'].includes(id),
)) {
  await measure(`check ${id}`, ['check', id, '-'], JSON.stringify({ ...noWork, edits: solution }));
}
await measure('import, from a stdio server', [
  'import',
  '--',
  process.execPath,
  'src/cli/fixtures/paged-server.mjs',
]);
for (const format of ['json', 'qti']) {
  await measure(`export questions, ${format}`, ['export', 'questions', '--format', format, ...out]);
}
await measure('export scorm, with the encoder', ['export', 'scorm', 'workshop', ...out]);
rmSync(folder, { recursive: true });
