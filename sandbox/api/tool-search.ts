import type { ApiRequest, ApiTool, Block } from './request.ts';

export const searchTool = { type: 'tool_search_tool_bm25_20251119', name: 'tool_search_tool_bm25' } as const;

export const isSearchTool = (tool: Record<string, unknown>): boolean =>
  typeof tool.type === 'string' && /^tool_search_tool_(regex|bm25)(_20251119)?$/.test(tool.type);

/** The tools found in a result of the API's search, or of a search tool of the caller's own. */
export function referencedNames(block: Block): string[] {
  if (block.type === 'tool_search_tool_result')
    return block.content.tool_references.map((item) => item.tool_name);
  if (block.type !== 'tool_result') return [];
  return block.content.flatMap((item) => (item.type === 'tool_reference' ? [item.tool_name] : []));
}

/** Deferred tools that the model has not seen yet. */
export function hiddenTools(request: ApiRequest): ApiTool[] {
  const discovered = new Set(request.messages.flatMap(({ content }) => content.flatMap(referencedNames)));
  return request.tools.filter((tool) => tool.defer_loading && !discovered.has(tool.name));
}

/** The tools that the model could call in this turn, after a search if need be. */
export function reachableTools(request: ApiRequest): ApiTool[] {
  const unreachable = new Set(request.tools.some(isSearchTool) ? [] : hiddenTools(request));
  return request.tools.filter((tool) => !isSearchTool(tool) && !unreachable.has(tool));
}
