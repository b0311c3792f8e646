import type { JsonObject } from './json.ts';

/** A tool that Anthropic defines, such as `web_search_20260318`: it has a dated `type` and no schema. */
export const isServerTool = (tool: JsonObject): boolean =>
  typeof tool.type === 'string' && /_\d{8}$|^mcp_toolset$|^tool_search_tool_(regex|bm25)$/.test(tool.type);
