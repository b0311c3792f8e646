import { Client, type Transport } from '@modelcontextprotocol/client';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../../sandbox/input-error.ts';
import { limits } from '../../sandbox/limits.ts';
import { assertNesting, assertSize } from '../../sandbox/read-json.ts';
import { z } from '../../sandbox/zod.ts';

// Looser than the protocol's own schema: a faulty definition should reach the linter, not stop the import.
const pageSchema = z.looseObject({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });

/** A silent older server is recognised only when the probe for the newer revision times out. */
const STDIO_PROBE_MS = 3000;

async function allPages(client: Client, timeout: number): Promise<unknown[]> {
  let tools: unknown[] = [];
  let bytes = 0;
  const cursors = new Set<string>();
  let cursor: string | undefined;
  do {
    const page = await client.request({ method: 'tools/list', params: { cursor } }, pageSchema, { timeout });
    assertNesting(page, "The server's list of tools");
    bytes += Buffer.byteLength(JSON.stringify(page));
    assertSize(bytes, "The server's list of tools");
    tools = tools.concat(page.tools);
    if (tools.length > limits.tools)
      throw new InputError(`The server has more tools than the limit of ${limits.tools}.`);
    cursor = page.nextCursor || undefined;
    if (cursor && (cursors.has(cursor) || cursors.size >= limits.tools)) {
      throw new InputError(
        `The server's pages never end: its "nextCursor" still leads on after ${cursors.size + 1} pages.`,
      );
    }
    if (cursor) cursors.add(cursor);
  } while (cursor);
  return tools;
}

export interface ServerListing {
  tools: unknown[];
  server: string;
  revision: string;
}

/** Connects under either protocol revision, lists every page of tools and disconnects. It calls no tool. */
export async function listServerTools(transport: Transport, timeout: number): Promise<ServerListing> {
  const timeoutMs = 'stderr' in transport ? Math.min(STDIO_PROBE_MS, timeout) : timeout;
  const client = new Client(
    { name: manifest.name, version: manifest.version },
    { versionNegotiation: { mode: 'auto', probe: { timeoutMs } } },
  );
  try {
    await client.connect(transport, { timeout });
    return {
      tools: await allPages(client, timeout),
      server: client.getServerVersion()?.name ?? 'the server',
      revision: client.getNegotiatedProtocolVersion() ?? 'unknown',
    };
  } finally {
    await client.close();
  }
}
