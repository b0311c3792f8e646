import type { Client } from '@modelcontextprotocol/client';
import { type WireMessage, withConnection } from './connect.ts';
import { type ExplorationOutcome, explore } from './explore.ts';
import { readObject } from './json-text.ts';
import type { McpServerSetup, Primitive } from './schema.ts';
import { type Reply, send } from './send.ts';

export interface Exchange {
  title: string;
  wire: WireMessage[];
  reply?: Reply;
}

export interface ServerOutcome extends ExplorationOutcome {
  /** The names that the client discovered. Resources include templates. */
  listed: Record<Primitive, string[]>;
  opening: Exchange[];
  /** One for each of the setup's requests. */
  requests: Exchange[];
}

const namesOf = (items: { name: string }[]): string[] => items.map(({ name }) => name);

/** A client asks only for the lists that the server says it has. */
async function listFeatures(client: Client): Promise<ServerOutcome['listed']> {
  const { tools, resources, prompts } = client.getServerCapabilities() ?? {};
  return {
    tool: tools ? namesOf((await client.listTools()).tools) : [],
    resource: resources
      ? namesOf([
          ...(await client.listResources()).resources,
          ...(await client.listResourceTemplates()).resourceTemplates,
        ])
      : [],
    prompt: prompts ? namesOf((await client.listPrompts()).prompts) : [],
  };
}

/** Throws an `InputError` when the server or a request cannot be read. */
export function simulateServer(setup: McpServerSetup): Promise<ServerOutcome> {
  return withConnection(setup, async ({ client, wire, answerWith }) => {
    const connecting = { title: 'Connecting', wire: wire.splice(0) };
    const listed = await listFeatures(client);
    const opening = [connecting, { title: 'Listing what the server offers', wire: wire.splice(0) }];

    const requests: Exchange[] = [];
    for (const [index, { feature, arguments: text, answer }] of setup.requests.entries()) {
      answerWith(answer);
      const reply = await send(
        client,
        setup,
        feature,
        readObject(text, `The arguments of request ${index + 1}`),
      );
      requests.push({ title: feature, wire: wire.splice(0), reply });
    }
    return { listed, opening, requests, ...(await explore(client, setup)) };
  });
}
