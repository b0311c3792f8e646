import type Anthropic from '@anthropic-ai/sdk';
import type { ApiRequest } from '../request.ts';
import { hiddenTools, isSearchTool } from '../tool-search.ts';
import type { Plan } from './plan.ts';

const HITS = 5;
const QUERY_CHARACTERS = 500;
const PATTERN_CHARACTERS = 200;

/** The search that finds the deferred tools in a plan. Hits are the selector's best candidates. */
export function searchBlocks(
  request: ApiRequest,
  plan: Plan,
  prompt: string,
  id: string,
): Anthropic.ContentBlock[] {
  const search = request.tools.find(isSearchTool);
  const hidden = new Set(hiddenTools(request).map(({ name }) => name));
  const wanted = plan.calls.map(({ tool }) => tool).filter((name) => hidden.has(name));
  if (!search || wanted.length === 0) return [];

  const ranked = plan.selection?.candidates.map(({ tool }) => tool).filter((name) => hidden.has(name)) ?? [];
  const hits = [...new Set([...wanted, ...ranked])].slice(0, Math.max(HITS, wanted.length));
  const byPattern = search.type?.includes('regex');
  return [
    {
      type: 'server_tool_use',
      id,
      caller: { type: 'direct' },
      name: byPattern ? 'tool_search_tool_regex' : 'tool_search_tool_bm25',
      input: byPattern
        ? { pattern: hits.join('|').slice(0, PATTERN_CHARACTERS) }
        : { query: prompt.slice(0, QUERY_CHARACTERS) },
    },
    {
      type: 'tool_search_tool_result',
      tool_use_id: id,
      content: {
        type: 'tool_search_tool_search_result',
        tool_references: hits.map((name) => ({ type: 'tool_reference', tool_name: name })),
      },
    },
  ];
}
