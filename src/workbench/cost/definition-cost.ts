import { findModel } from '../../../sandbox/api/models.ts';
import { type CacheLayer, tokensFor } from '../../../sandbox/api/prompt-blocks.ts';
import { cachesLost, layerTokens } from '../../../sandbox/run/cache-layers.ts';
import { costOf } from '../../../sandbox/run/cost.ts';
import { type RequestBody, requestBody } from '../../../sandbox/run/request-body.ts';
import { noUsage } from '../../../sandbox/run/usage.ts';
import type { Workspace } from '../../../sandbox/workspace.ts';

export interface DefinitionCost {
  /** Largest first. A deferred tool costs nothing until tool search finds it. */
  tools: { name: string; tokens: number; isDeferred: boolean }[];
  /** The tokens of the tools that are not deferred. */
  total: number;
  dollarsPerThousandRequests?: number;
  /** Absent when the request cannot be laid out, as for an unknown model. */
  layers?: Record<CacheLayer, number>;
  /** Absent before the first edit. */
  lost?: CacheLayer[];
}

/** The same prompt on both sides, so that only the edit can cost a cache. */
const bodyOf = (workspace: Workspace): RequestBody => requestBody(workspace, 'Hello');

export function definitionCost({
  workspace,
  previous,
}: {
  workspace: Workspace;
  previous?: Workspace;
}): DefinitionCost {
  const model = findModel(workspace.model);
  const tools = workspace.tools
    .map((tool) => ({
      name: tool.name,
      tokens: tokensFor(JSON.stringify(tool), model),
      isDeferred: tool.defer_loading === true,
    }))
    .sort((a, b) => b.tokens - a.tokens);
  const total = tools.reduce((sum, { tokens, isDeferred }) => sum + (isDeferred ? 0 : tokens), 0);
  return {
    tools,
    total,
    dollarsPerThousandRequests: costOf({ ...noUsage, input: total * 1000 }, workspace.model),
    layers: layerTokens(bodyOf(workspace)),
    lost: previous && cachesLost(bodyOf(previous), bodyOf(workspace)),
  };
}
