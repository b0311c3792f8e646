import { builtInTools } from '../tools/built-in-tools.ts';
import type { ToolDefinition } from '../tools/definition.ts';
import type { AgentsSetup } from './schema.ts';

/** The built-ins that the simulator knows. Claude Code has more. */
const builtIns: ToolDefinition[] = [
  ...builtInTools,
  { name: 'NotebookEdit', description: 'Replaces, inserts or deletes a cell in a Jupyter notebook.' },
  { name: 'WebFetch', description: 'Fetches the page at a URL and answers a question about it.' },
  { name: 'WebSearch', description: 'Searches the web and returns titles and links.' },
  { name: 'Agent', description: 'Starts a subagent and returns its final message.' },
  { name: 'AskUserQuestion', description: 'Puts a multiple-choice question to the user.' },
];

export const searchTools = ['Grep', 'Glob'];
export const readingTools = ['Read', ...searchTools];
export const editingTools = ['Edit', 'Write', 'NotebookEdit'];

export const catalogueOf = (setup: AgentsSetup): ToolDefinition[] => [
  ...builtIns,
  ...setup.mcpTools.map(({ readOnly, requiresUserInteraction, ...definition }) => definition),
];

export const isMcpName = (name: string): boolean => name.startsWith('mcp__');

/** `mcp__github__get_issue` is `get_issue`; a built-in keeps its name. */
export const shortName = (name: string): string =>
  (isMcpName(name) && name.split('__').slice(2).join('__')) || name;

export const serverOf = (name: string): string | undefined =>
  isMcpName(name) ? name.split('__')[1] : undefined;
