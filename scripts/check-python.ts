// Type-checks the lessons' Python samples against the real SDKs, then runs them against the mock.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createMockFetch } from '../sandbox/api/mock-fetch.ts';
import { messageOf } from '../sandbox/input-error.ts';
import { listen } from '../src/cli/server/listen.ts';
import { loadEncoder } from '../src/encoder/node.ts';

const SAMPLES = 'content/samples';
const VENV = '.cache/python';
const isWindows = process.platform === 'win32';
const systemPython = isWindows ? 'python' : 'python3';
const python = isWindows ? `${VENV}/Scripts/python.exe` : `${VENV}/bin/python`;

/** Not synchronous, because the mock in this process has to answer while Python runs. */
async function runModule(program: string, args: string[], env: Record<string, string> = {}): Promise<void> {
  const child = spawn(program, ['-B', '-m', ...args], { stdio: 'inherit', env: { ...process.env, ...env } });
  const [status] = await once(child, 'exit');
  if (status !== 0) throw new Error(`"${program} -m ${args.join(' ')}" failed.`);
}

async function checkSamples(): Promise<void> {
  await runModule(systemPython, ['venv', VENV]).catch((error) => {
    throw new Error(`${messageOf(error)}\nThis check needs Python 3.10 or newer, with its venv module.`);
  });
  await runModule(python, ['pip', 'install', '--quiet', '--requirement', `${SAMPLES}/requirements.txt`]);
  await runModule(python, ['mypy', '--strict', '--cache-dir', '.cache/mypy', SAMPLES]);

  const mock = createMockFetch({ embed: await loadEncoder() });
  const { server, port } = await listen((request) => mock(request), '127.0.0.1', 0);
  const env = { PYTHONPATH: SAMPLES, MOCK_URL: `http://127.0.0.1:${port}` };
  await runModule(python, ['unittest', 'discover', 'scripts/samples'], env).finally(() => server.close());
}

try {
  await checkSamples();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
