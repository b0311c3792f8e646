import { type PromptBlock, sumTokens, type Ttl } from './prompt-blocks.ts';

const LIFETIME_MS: Record<Ttl, number> = { '5m': 5 * 60_000, '1h': 60 * 60_000 };
/** How many blocks before a breakpoint the API looks for an earlier entry. */
const LOOKBACK = 20;

export interface CacheUse {
  read: number;
  written: Record<Ttl, number>;
  uncached: number;
}

/** Reads and writes the cache for one request, and says how its tokens were split. */
export type PromptCache = (blocks: PromptBlock[], minimumTokens: number) => CacheUse;

export function createPromptCache(now: () => number = Date.now): PromptCache {
  const entries = new Map<string, { ttl: Ttl; usedAt: number }>();

  return (blocks, minimumTokens) => {
    const usedAt = now();
    for (const [prefix, entry] of entries) {
      if (usedAt - entry.usedAt > LIFETIME_MS[entry.ttl]) entries.delete(prefix);
    }
    const tokensThrough = (index: number): number => sumTokens(blocks.slice(0, index + 1));
    const breakpoints = blocks.flatMap(({ ttl, prefix }, index) => (ttl ? [{ ttl, prefix, index }] : []));
    const hit = blocks.findLastIndex(
      ({ prefix }, at) =>
        entries.has(prefix) && breakpoints.some(({ index }) => at <= index && index - at < LOOKBACK),
    );
    for (const { prefix } of blocks.slice(0, hit + 1)) {
      const entry = entries.get(prefix);
      if (entry) entry.usedAt = usedAt;
    }

    const read = tokensThrough(hit);
    const written = { '5m': 0, '1h': 0 };
    let cached = read;
    for (const { ttl, prefix, index } of breakpoints) {
      const length = tokensThrough(index);
      if (length < minimumTokens) continue;
      entries.set(prefix, { ttl, usedAt });
      written[ttl] += Math.max(0, length - cached);
      cached = Math.max(cached, length);
    }
    return { read, written, uncached: sumTokens(blocks) - cached };
  };
}
