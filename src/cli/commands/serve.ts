import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { parseArgs } from 'node:util';
import { InputError } from '../../../sandbox/input-error.ts';
import { distDir, siteBase } from '../paths.ts';
import { createApp, isLoopback } from '../server/app.ts';
import { lazyMock } from '../server/lazy-mock.ts';
import { listen } from '../server/listen.ts';

// Progress is stored by origin, so the default address never changes.
const DEFAULT_HOST = '127.0.0.1';
const DEFAULT_PORT = '4720';

export const usage: string = `Usage: toolwright serve [--port N] [--host H]

Serves the site and the mock Messages API on http://${DEFAULT_HOST}:${DEFAULT_PORT}.

  --port N   Listen on another port. A browser keeps separate progress for each port.
  --host H   Share the site with a network, as in --host 0.0.0.0. The mock API is then off.`;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InputError(`--port must be a whole number up to 65535, not "${text}".`);
}

/** The addresses at which other people can open the site. */
function reachableHosts(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({
    args,
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: DEFAULT_HOST },
    },
  });
  const wantedPort = readPort(values.port);
  // Node reads an empty host as every address, which nobody should get by accident.
  if (!values.host) throw new InputError('--host needs an address, such as 0.0.0.0.');
  const base = siteBase();
  const mock = isLoopback(values.host) ? lazyMock() : undefined;
  const { server, port } = await listen(
    createApp({ root: distDir, base, mock }).fetch,
    values.host,
    wantedPort,
  );

  const origins = reachableHosts(values.host).map((host) => `http://${host}:${port}`);
  for (const origin of origins) console.log(`Toolwright is at ${origin}${base}`);
  console.error(
    mock
      ? `For the mock Messages API, set ANTHROPIC_BASE_URL=${origins[0]} and use any key.`
      : 'Anyone who can reach this machine can open the site. The mock API is off.',
  );
  console.error('Press Ctrl+C to stop.');
  await once(server, 'close');
  return 0;
}
