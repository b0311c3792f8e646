import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type ServerType, serve } from '@hono/node-server';
import { InputError, messageOf } from '../../../sandbox/input-error.ts';

function explain(error: unknown, host: string, port: number): string {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use on ${host}. If Toolwright is running there, open it; otherwise stop that program or choose another port with --port. A browser keeps separate progress for each port, so take a backup from the Progress page before you move.`;
    case 'EACCES':
      return `You may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine, or 0.0.0.0 for all of them.`;
  }
}

/** Resolves once the server accepts connections. Port 0 takes any free port. */
export async function listen(
  fetch: (request: Request) => Response | Promise<Response>,
  host: string,
  port: number,
): Promise<{ server: ServerType; port: number }> {
  const server = serve({ fetch, hostname: host, port });
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new InputError(explain(error, host, port));
  }
  return { server, port: (server.address() as AddressInfo).port };
}
