import { globSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { ensureBrowser } from './browsers.ts';
import { isBuildCurrent } from './build/stamp.ts';
import { runNode, runPackage } from './run.ts';

const [name = '', ...args] = process.argv.slice(2);
process.env.ASTRO_TELEMETRY_DISABLED = '1';

const build = (...flags: string[]): boolean => runNode('scripts/build/main.ts', ...flags);
const ensureBuild = (...flags: string[]): boolean => isBuildCurrent() || build(...flags);
const fromCaller = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);
const vitest = (report: string, ...flags: string[]): boolean =>
  runPackage(
    'vitest',
    'run',
    '--reporter=dot',
    '--reporter=json',
    `--outputFile=.cache/results/${report}.json`,
    ...flags,
  );

const tasks: Record<string, () => boolean | Promise<boolean>> = {
  build: () => build(),
  prepare: () => ensureBuild(),
  dev: () => runNode('scripts/build/public-model.ts') && runPackage('astro', 'dev', ...args),
  fit: () => runNode('scripts/fit/main.ts', ...args.map(fromCaller)),
  'check:python': () => runNode('scripts/check-python.ts'),

  async start() {
    if (!ensureBuild('--encoder-optional')) return false;
    // In this process, so that stopping npm stops the server.
    process.argv.splice(2, 1, 'serve');
    await import('../src/cli/main.ts');
    return !process.exitCode;
  },

  test() {
    rmSync('.cache/results', { recursive: true, force: true });
    return (
      runPackage('@biomejs/biome', 'ci', '--error-on-warnings') &&
      runPackage('astro', 'check', '--minimumSeverity', 'warning') &&
      ensureBuild() &&
      vitest('unit') &&
      ensureBrowser('chromium') &&
      ensureBrowser('firefox') &&
      runPackage('playwright', 'test')
    );
  },

  'check:data'() {
    if (!args[0]) {
      console.error('Name the folder of reference data: npm run check:data -- DIR');
      return false;
    }
    process.env.SHARED_DIR = fromCaller(args[0]);
    return ensureBuild() && vitest('data', '--mode=data');
  },

  bench() {
    const chosen = globSync(`bench/${args[0] ?? '*'}.bench.ts`).sort();
    return ensureBuild() && ensureBrowser('chromium') && chosen.every((path) => runNode(path));
  },
};

process.exitCode = (await tasks[name]?.()) ? 0 : 1;
