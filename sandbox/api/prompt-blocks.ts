import { hashText } from '../random.ts';
import type { ModelProfile } from './models.ts';
import { type ApiRequest, forcesCall } from './request.ts';
import { estimateTokens } from './tokens.ts';
import { referencedNames } from './tool-search.ts';

export const cacheLayers = ['tools', 'system', 'messages'] as const;
export type CacheLayer = (typeof cacheLayers)[number];
export type Ttl = '5m' | '1h';

/** One piece of what the model reads, in the order in which it reads them. */
export interface PromptBlock {
  layer: CacheLayer;
  /** Identifies this block together with everything before it. */
  prefix: string;
  tokens: number;
  /** Set on a cache breakpoint. */
  ttl?: Ttl;
}

/** Claude 4.7 and later count about 30% more tokens for the same text. */
const NEW_TOKENISER_RATIO = 1.3;
/** Stands in where a model's own figure is unpublished. */
const USUAL_OVERHEAD = { free: 286, forced: 406 };

export const tokensFor = (text: string, model: ModelProfile | undefined): number =>
  Math.ceil(estimateTokens(text) * (model && model.generation >= 4.7 ? NEW_TOKENISER_RATIO : 1));

export const sumTokens = (blocks: PromptBlock[]): number =>
  blocks.reduce((sum, { tokens }) => sum + tokens, 0);

/** The system prompt that the API adds to any request with tools. */
function overheadTokens(request: ApiRequest, model: ModelProfile): number {
  if (request.tools.length === 0) return 0;
  const overhead = model.overhead ?? USUAL_OVERHEAD;
  return forcesCall(request.tool_choice) ? overhead.forced : overhead.free;
}

const withoutCacheControl = (key: string, value: unknown): unknown =>
  key === 'cache_control' ? undefined : value;

export function promptBlocks(request: ApiRequest, model: ModelProfile): PromptBlock[] {
  const blocks: PromptBlock[] = [];
  const add = (layer: CacheLayer, identity: string, tokens: number, control?: { ttl?: Ttl } | null): void => {
    const before = blocks.at(-1)?.prefix ?? '';
    const prefix = `${hashText(before + identity)}:${hashText(identity + before)}`;
    blocks.push({ layer, prefix, tokens, ...(control && { ttl: control.ttl ?? '5m' }) });
  };
  const json = (value: unknown): string => JSON.stringify(value, withoutCacheControl);
  const tokensOf = (value: unknown): number => tokensFor(json(value), model);

  // Each layer opens with the settings that invalidate it.
  add('tools', model.id, 0);
  for (const tool of request.tools) {
    if (!tool.defer_loading) add('tools', json(tool), tokensOf(tool), tool.cache_control);
  }
  add('system', request.speed ?? 'standard', 0);
  for (const { text, cache_control } of request.system)
    add('system', text, tokensFor(text, model), cache_control);
  add(
    'messages',
    json([request.tool_choice, request.thinking, request.output_config?.effort]),
    overheadTokens(request, model),
  );

  // A deferred definition joins the conversation where a search finds it.
  const deferred = new Map(
    request.tools.filter((tool) => tool.defer_loading).map((tool) => [tool.name, tool]),
  );
  for (const { role, content } of request.messages) {
    for (const block of content) {
      const found = referencedNames(block).flatMap((name) => deferred.get(name) ?? []);
      const text = block.type === 'text' ? block.text : json([block, ...found]);
      add('messages', role + text, tokensFor(text, model), block.cache_control);
    }
  }
  const last = blocks.at(-1);
  if (last && request.cache_control) last.ttl ??= request.cache_control.ttl ?? '5m';
  return blocks;
}
