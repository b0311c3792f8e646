// The one script that must run on Node 20 with nothing installed.
// It finds a new enough Node, installs the dependencies, and hands over to tasks.ts.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const NODE_MAJOR = 24;
const root = join(fileURLToPath(import.meta.url), '../..');

/** @param {string} message @returns {never} */
function stop(message) {
  console.error(message);
  process.exit(2);
}

/** @returns {string} */
function findNode() {
  if (Number.parseInt(process.versions.node, 10) >= NODE_MAJOR) return process.execPath;
  const prefix = join(root, '.toolchain', 'node');
  const node = join(prefix, process.platform === 'win32' ? 'node.exe' : 'bin/node');
  if (existsSync(node)) return node;
  const create = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', `nodejs=${NODE_MAJOR}`];
  // On macOS and Windows, micromamba is often a shell function around the program that MAMBA_EXE names.
  spawnSync(process.env.MAMBA_EXE ?? 'micromamba', create, { stdio: ['ignore', 2, 2] });
  if (existsSync(node)) return node;
  return stop(`Install Node ${NODE_MAJOR} or newer (https://nodejs.org), or micromamba, and run this again.`);
}

/** @param {string} node */
function installDependencies(node) {
  const stamp = join(root, 'node_modules', '.installed-from');
  const lock = createHash('sha256')
    .update(readFileSync(join(root, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lock) return;
  const npm = process.env.npm_execpath ?? stop('Run this through npm, as in: npm start');
  // The flags undo settings that an outer `npm install --global` or `npm pack --dry-run` passes down.
  const flags = [
    '--ignore-scripts',
    '--include=dev',
    '--no-global',
    '--no-dry-run',
    '--no-audit',
    '--no-fund',
  ];
  const { status } = spawnSync(node, [npm, 'ci', '--prefix', root, ...flags], {
    cwd: root,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) stop('The dependencies could not be installed; npm gives the cause above.');
  writeFileSync(stamp, lock);
}

const node = findNode();
process.env.PATH = [dirname(node), process.env.PATH].join(delimiter);
installDependencies(node);

const task = spawn(node, ['scripts/tasks.ts', ...process.argv.slice(2)], { cwd: root, stdio: 'inherit' });
process.on('SIGTERM', () => task.kill());
// Stopping npm ends its shell, which may not pass the signal on. A server left behind would keep the port.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && task.kill(), 500).unref();
task.on('exit', (status) => process.exit(status ?? 1));
