import { createPromptCache } from '../api/cache.ts';
import { findModel } from '../api/models.ts';
import {
  type CacheLayer,
  cacheLayers,
  type PromptBlock,
  promptBlocks,
  sumTokens,
} from '../api/prompt-blocks.ts';
import { messageRequestSchema } from '../api/request.ts';
import { type RequestSettings, requestBody } from './request-body.ts';

/** Undefined when the body is too malformed to lay out, or its model is unknown. */
function blocksOfBody(body: unknown): PromptBlock[] | undefined {
  const request = messageRequestSchema.safeParse(body).data;
  const model = request && findModel(request.model);
  return model && promptBlocks(request, model);
}

type LayerTokens = Record<CacheLayer, number>;

function byLayer(blocks: PromptBlock[]): LayerTokens {
  const tokensIn = (name: CacheLayer): number => sumTokens(blocks.filter(({ layer }) => layer === name));
  return { tools: tokensIn('tools'), system: tokensIn('system'), messages: tokensIn('messages') };
}

/** Estimated tokens in each layer of a request. */
export function layerTokens(body: unknown): LayerTokens | undefined {
  const blocks = blocksOfBody(body);
  return blocks && byLayer(blocks);
}

/** The layers cached for one request body that the next could not read. Appending loses none. */
export function cachesLost(before: unknown, after: unknown): CacheLayer[] {
  const [cached, next] = [blocksOfBody(before), blocksOfBody(after)];
  if (!cached || !next) return [...cacheLayers];
  const end = (blocks: PromptBlock[], name: CacheLayer): string | undefined =>
    blocks.findLast(({ layer }) => layer === name)?.prefix;
  return cacheLayers.filter((name) =>
    name === 'messages'
      ? !next.some(({ prefix }) => prefix === end(cached, name))
      : end(next, name) !== end(cached, name),
  );
}

/** What a request would read from the cache if a conversation with the same opening had just run. */
export function warmCacheUse(
  settings: RequestSettings,
): { read: number; layers: LayerTokens; minimum: number } | undefined {
  const [first, second] = ['A first prompt', 'A second prompt'].map((prompt) =>
    blocksOfBody(requestBody(settings, prompt)),
  );
  const minimum = findModel(settings.model)?.cacheMinimum;
  if (!first || !second || !minimum) return undefined;
  const cache = createPromptCache();
  cache(first, minimum);
  return { read: cache(second, minimum).read, layers: byLayer(second), minimum };
}
