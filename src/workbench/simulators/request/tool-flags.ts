import { isSearchTool, searchTool } from '../../../../sandbox/api/tool-search.ts';
import type { ToolDefinition } from '../../../../sandbox/tools/definition.ts';
import { withKey } from '../../tools/parameters.ts';

/** Each switch, with its column heading and the value that turns it on. */
export const flags = {
  strict: { heading: 'Strict', value: true },
  defer_loading: { heading: 'Defer', value: true },
  cache_control: { heading: 'Cache to here', value: { type: 'ephemeral' } },
} as const;

export type Flag = keyof typeof flags;

export const withFlag = (tools: ToolDefinition[], index: number, flag: Flag, on: boolean): ToolDefinition[] =>
  tools.map((tool, at) => (at === index ? withKey(tool, flag, on ? flags[flag].value : undefined) : tool));

/** The search tool goes first, so that a breakpoint on any other tool covers it. */
export function withSearch(tools: ToolDefinition[], on: boolean): ToolDefinition[] {
  const others = tools.filter((tool) => !isSearchTool(tool));
  return on ? [searchTool, ...others] : others;
}

export const bearsOnCache = (tool: ToolDefinition): boolean =>
  Boolean(tool.cache_control || tool.defer_loading);
