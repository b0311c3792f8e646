// Records what real ripgrep answers over the simulator's repository, for sandbox/builtins/grep.test.ts.
// Run `node scripts/record-ripgrep.ts`, with `rg` installed, after changing the repository or the cases.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { InputOf } from '../sandbox/builtins/inputs.ts';
import { startingFiles } from '../sandbox/builtins/repository.ts';

type GrepInput = InputOf<'Grep'>;

const patterns = [
  'TODO',
  'reserveStock\\(',
  'card declined',
  '\\brate\\b',
  'computeVat|levyFor',
  '^export \\{',
  '\\d{4},$',
  'get[A-Z]\\w+',
  '[[:upper:]]{3}-\\d+',
  '£\\d',
  'attempts',
  'no such text',
];
const options: Partial<GrepInput>[] = [
  {},
  { '-i': true, output_mode: 'count' },
  { output_mode: 'content' },
  { output_mode: 'content', '-o': true },
  { output_mode: 'content', '-C': 1, '-n': false },
  { output_mode: 'content', '-A': 2, '-B': 1, path: 'src' },
];
const filters: Partial<GrepInput>[] = [
  ...[
    '*.tsx',
    '*.{sql,md}',
    '!*.ts',
    'src/*.ts',
    'src/**/index.ts',
    '*.js',
    '*.log',
    '.env',
    'dist/**',
    '**',
    '!src',
    '00[12]_*',
    '?i.yml',
    '*.test.ts *.py',
  ].map((glob) => ({ glob })),
  ...['ts', 'js', 'py', 'json', 'md', 'yaml', 'sql', 'log', 'tsx'].map((type) => ({ type })),
  ...['dist', 'node_modules', 'logs', 'logs/access.log', '.env', 'src/tax', 'nowhere'].map((path) => ({
    path,
  })),
  { type: 'py', glob: '*.md' },
  { path: 'src/cart', glob: '!*.test.tsx' },
];
const spanning = ['webhooks: \\{.*?\\}', 'attempts: 3,\\n\\s+backoff', '^\\}\\n\\nexport', 'try \\{.*catch'];
const refused = [
  'reserveStock(',
  'interface{}',
  'queues = {',
  '(?<=get)Zone',
  '(a)\\1',
  '[a-',
  '*Zone',
  'a\\nb',
];

const cases: GrepInput[] = [
  ...patterns.flatMap((pattern) => options.map((option) => ({ pattern, ...option }))),
  ...filters.map((filter) => ({ pattern: 'e', ...filter })),
  ...spanning.flatMap((pattern) =>
    options.slice(0, 3).map((option) => ({ pattern, multiline: true, ...option })),
  ),
  ...refused.map((pattern) => ({ pattern })),
  { pattern: '^$', path: 'src/tax', output_mode: 'count' },
  { pattern: '', path: 'src/cart' },
  { pattern: 'rate', path: 'src/shipping/quote.ts', output_mode: 'content', '-A': 1 },
];

function argumentsFor(input: GrepInput): string[] {
  const modes = {
    files_with_matches: ['-l'],
    count: ['-c', '-H'],
    content: [input['-n'] === false ? '-N' : '-n'],
  };
  return [
    ...['--no-config', '--no-require-git', '--no-ignore-global', '--hidden', '--sort=path'],
    ...modes[input.output_mode ?? 'files_with_matches'],
    ...(['-i', '-o'] as const).filter((flag) => input[flag]),
    ...(['-A', '-B', '-C'] as const).flatMap((flag) => (input[flag] ? [`${flag}${input[flag]}`] : [])),
    ...(input.multiline ? ['-U', '--multiline-dotall'] : []),
    ...(input.glob?.split(' ').map((glob) => `--glob=${glob}`) ?? []),
    ...(input.type ? [`--type=${input.type}`] : []),
    ...['-e', input.pattern, ...(input.path ? [input.path] : [])],
  ];
}

const root = mkdtempSync(join(tmpdir(), 'ripgrep-'));
for (const [path, text] of startingFiles({ repository: 'storefront', files: {} })) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
function rg(args: string[]): string | null {
  const { error, status, stdout, stderr } = spawnSync('rg', args, {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  if (error) throw error;
  // A filter that leaves no file also exits with 2, but that is an empty result and no refusal.
  return status === 2 && !stderr.includes('No files were searched') ? null : stdout.replace(/\n$/, '');
}
const version = rg(['--version'])?.split('\n')[0];
const answers = cases.map((input) => JSON.stringify({ input, output: rg(argumentsFor(input)) }));
rmSync(root, { recursive: true });
writeFileSync(
  'sandbox/builtins/fixtures/ripgrep.json',
  `{"version":"${version}","answers":[\n${answers.join(',\n')}\n]}\n`,
);
console.log(`Recorded ${answers.length} answers from ${version}.`);
