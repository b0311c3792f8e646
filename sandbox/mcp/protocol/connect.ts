import {
  Client,
  InMemoryTransport,
  type JSONRPCMessage,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { InputError, messageOf } from '../../input-error.ts';
import { assertServable } from './features.ts';
import type { McpServerSetup, ServerRequest } from './schema.ts';
import { buildServer, validator } from './server.ts';

export interface WireMessage {
  from: 'client' | 'server';
  message: JSONRPCMessage;
}

export interface Connection {
  client: Client;
  /** Everything sent so far, in order. */
  wire: WireMessage[];
  /** Sets what the user does when the server next asks for confirmation. */
  answerWith(answer: ServerRequest['answer']): void;
}

/** Never fetched: the transport hands each request straight to the server's handler. */
const ENDPOINT = 'http://localhost/mcp';

async function sessionTransport(setup: McpServerSetup, wire: WireMessage[]): Promise<Transport> {
  const [client, server] = InMemoryTransport.createLinkedPair();
  for (const [from, end] of [
    ['client', client],
    ['server', server],
  ] as const) {
    const send = end.send.bind(end);
    end.send = (message, options) => {
      wire.push({ from, message: JSON.parse(JSON.stringify(message)) });
      return send(message, options);
    };
  }
  await buildServer(setup).connect(server);
  return client;
}

function statelessTransport(setup: McpServerSetup, wire: WireMessage[]): Transport {
  const handler = createMcpHandler(() => buildServer(setup));
  return new StreamableHTTPClientTransport(new URL(ENDPOINT), {
    async fetch(url, init) {
      const parsedBody = JSON.parse(String(init?.body));
      wire.push({ from: 'client', message: parsedBody });
      // Firefox cannot read the body of a Request made in the page, so the handler gets it parsed.
      const response = await handler.fetch(new Request(url, init), { parsedBody });
      wire.push({ from: 'server', message: await response.clone().json() });
      return response;
    },
  });
}

/** Runs `use` with the official client connected to the official server, in this process. */
export async function withConnection<Result>(
  setup: McpServerSetup,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  assertServable(setup);
  // Built once here, because the stateless handler would report a bad definition only as a 500.
  try {
    buildServer(setup);
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`The server cannot start: ${messageOf(error)}`);
  }
  const stateless = setup.revision === '2026-07-28';
  const client = new Client(
    { name: 'toolwright', version: '1.0.0' },
    {
      capabilities: { elicitation: { form: {} } },
      versionNegotiation: { mode: stateless ? 'auto' : 'legacy' },
      jsonSchemaValidator: validator,
    },
  );
  let action: ServerRequest['answer'] = 'accept';
  client.setRequestHandler('elicitation/create', () =>
    action === 'accept' ? { action, content: {} } : { action },
  );

  const wire: WireMessage[] = [];
  await client.connect(stateless ? statelessTransport(setup, wire) : await sessionTransport(setup, wire));
  const answerWith = (answer: ServerRequest['answer']): void => {
    action = answer;
  };
  try {
    return await use({ client, wire, answerWith });
  } finally {
    await client.close();
  }
}
