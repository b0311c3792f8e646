import { type CallToolResult, type Client, ProtocolError, SdkHttpError } from '@modelcontextprotocol/client';
import { InputError } from '../../input-error.ts';
import { fill, MAX_URI_LENGTH, uriOf, type Values } from './features.ts';
import type { McpServerSetup } from './schema.ts';

export interface Reply {
  /** A tool error is a result with `isError`. A protocol error is a JSON-RPC error, and no result. */
  outcome: 'result' | 'tool-error' | 'protocol-error';
  /** What would reach Claude's context, or the protocol error's code and message. */
  text: string;
}

const textOf = (blocks: object[]): string =>
  blocks.map((block) => ('text' in block ? block.text : '')).join('\n');

/** On success Claude Code passes on `structuredContent` in place of the text; on failure, only the text. */
function toolReply({ content, isError, structuredContent }: CallToolResult): Reply {
  if (isError) return { outcome: 'tool-error', text: textOf(content) };
  return {
    outcome: 'result',
    text: structuredContent === undefined ? textOf(content) : JSON.stringify(structuredContent),
  };
}

const mapValues = (values: Values, change: (text: string) => string): Record<string, string> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, change(String(value))]));

async function request(client: Client, setup: McpServerSetup, name: string, values: Values): Promise<Reply> {
  const feature = setup.features.find((candidate) => candidate.name === name);
  if (feature?.kind === 'resource') {
    const uri = fill(uriOf(setup.name, feature), mapValues(values, encodeURIComponent));
    if (uri.length > MAX_URI_LENGTH)
      throw new InputError(`The simulator limits a URI to ${MAX_URI_LENGTH} characters.`);
    if (uri.includes('{')) throw new InputError(`Give a value for each variable of ${uri}.`);
    return { outcome: 'result', text: textOf((await client.readResource({ uri })).contents) };
  }
  if (feature?.kind === 'prompt') {
    const { messages } = await client.getPrompt({ name, arguments: mapValues(values, String) });
    return { outcome: 'result', text: textOf(messages.map(({ content }) => content)) };
  }
  return toolReply(await client.callTool({ name, arguments: values }));
}

/** Calls, reads or gets the named feature, as its kind requires. */
export async function send(
  client: Client,
  setup: McpServerSetup,
  name: string,
  values: Values,
): Promise<Reply> {
  try {
    return await request(client, setup, name, values);
  } catch (error) {
    if (!(error instanceof SdkHttpError || error instanceof ProtocolError)) throw error;
    // Over HTTP, "Method not found" comes with a 404, and the client throws before it reads the body.
    const fault = error instanceof SdkHttpError ? JSON.parse(String(error.data.text)).error : error;
    return { outcome: 'protocol-error', text: `${fault.code}: ${fault.message}` };
  }
}
