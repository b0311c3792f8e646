import { parseArgs } from 'node:util';
import { StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { counted } from '../../../sandbox/counted.ts';
import { InputError } from '../../../sandbox/input-error.ts';
import { importFailure } from '../import-failure.ts';
import { listServerTools } from '../list-server-tools.ts';
import { printable } from '../printable.ts';

const DEFAULT_SECONDS = 20;
const MAX_SECONDS = 3600;

export const usage = `Usage: toolwright import [options] (URL | -- COMMAND...)

Prints all the tools of an MCP server as {"tools": [...]}, which toolwright lint and the sandbox read.
URL is a Streamable HTTP endpoint. COMMAND starts a stdio server, with your environment.

  --header "Name: value"  Send a header to URL; may be repeated
  --timeout SECONDS       How long to wait for each answer (default ${DEFAULT_SECONDS})

Example: toolwright import -- node server.js | toolwright lint -`;

function headersFrom(lines: string[]): Headers {
  try {
    return new Headers(lines.map((line) => line.split(/:(.*)/, 2) as [string, string]));
  } catch {
    // The header is not repeated here, because it usually holds a credential.
    throw new InputError('A --header is malformed. Write it as "Name: value".');
  }
}

function httpTransport(address: string, headerLines: string[]): Transport {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    throw new InputError(
      `"${address}" is not an http or https URL. To start a server, put -- before its command.`,
    );
  }
  const url = new URL(address);
  if (url.username || url.password) throw new InputError('Give credentials with --header, not in the URL.');
  return new StreamableHTTPClientTransport(url, { requestInit: { headers: headersFrom(headerLines) } });
}

const stdioTransport = ([command = '', ...args]: string[]): Transport =>
  new StdioClientTransport({ command, args, env: process.env as Record<string, string> });

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    options: { header: { type: 'string', multiple: true }, timeout: { type: 'string' } },
    allowPositionals: true,
  });
  const command = args.includes('--') ? args.slice(args.indexOf('--') + 1) : [];
  const [target] = positionals;
  if (!target || positionals.length !== (command.length || 1)) {
    throw new InputError(`Give one URL, or -- and a command.\n\n${usage}`);
  }
  if (command.length > 0 && values.header)
    throw new InputError('--header applies to a URL, not to a command.');
  const seconds = Number(values.timeout ?? DEFAULT_SECONDS);
  if (!(seconds > 0 && seconds <= MAX_SECONDS)) {
    throw new InputError(`--timeout must be a number of seconds above 0 and at most ${MAX_SECONDS}.`);
  }

  const transport = command.length > 0 ? stdioTransport(command) : httpTransport(target, values.header ?? []);
  const { tools, server, revision } = await listServerTools(transport, seconds * 1000).catch(
    (error: unknown) => {
      const place = command.length > 0 ? `"${target}"` : new URL(target).origin;
      throw new InputError(printable(`Cannot list the tools of ${place}. ${importFailure(error, seconds)}`));
    },
  );
  console.log(JSON.stringify({ tools }, null, 2));
  console.error(printable(`${counted(tools.length, 'tool')} from ${server} (protocol ${revision}).`));
  return 0;
}
