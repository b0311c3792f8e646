import { InputError } from '../input-error.ts';
import { limits } from '../limits.ts';
import { builtInTools } from './built-in-tools.ts';
import type { ToolDefinition } from './definition.ts';
import { isServerTool } from './server-tools.ts';
import { listOf, quote } from './wording.ts';

export interface ServerTools {
  name: string;
  tools: ToolDefinition[];
}

const UNSAFE_CHARACTERS = /[^a-zA-Z0-9_-]/g;

/** A server's tool under the name by which Claude Code presents it to the model. */
const mcpToolName = (server: string, tool: string): string =>
  `mcp__${server}__${tool}`.replace(UNSAFE_CHARACTERS, '_');

/** A tool's name without its `mcp__server__` prefix. */
export const bareToolName = (name: string): string => name.replace(/^mcp__.+?__/, '');

/** One roster from several servers' tools, with or without the built-in tools that they compete with. */
export function mergeServers(
  servers: ServerTools[],
  { builtIns }: { builtIns: boolean },
): { tools: ToolDefinition[]; notes: string[] } {
  const seen = new Set<string>();
  for (const { name } of servers) {
    if (name === '' || name.search(UNSAFE_CHARACTERS) !== -1) {
      throw new InputError(
        `The server name ${quote(name)} must be letters, digits, hyphens and underscores.`,
      );
    }
    if (seen.has(name)) throw new InputError(`Two servers are called ${quote(name)}. Rename one.`);
    seen.add(name);
  }
  const tools = [
    ...(builtIns ? structuredClone(builtInTools) : []),
    ...servers.flatMap((server) =>
      server.tools.map((tool) =>
        isServerTool(tool) ? tool : { ...tool, name: mcpToolName(server.name, tool.name) },
      ),
    ),
  ];
  if (tools.length > limits.tools) {
    throw new InputError(`Together there are ${tools.length} tools, over the limit of ${limits.tools}.`);
  }
  const respelt = servers
    .flatMap((server) => server.tools)
    .filter(({ name }) => name.search(UNSAFE_CHARACTERS) !== -1)
    .map(({ name }) => quote(name));
  const notes =
    respelt.length > 0 ? [`Characters that the API refuses became "_" in ${listOf(respelt)}.`] : [];
  return { tools, notes };
}
