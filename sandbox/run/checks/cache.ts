import { type CheckKind, defineCheck } from '../../labs/check-kind.ts';
import { z } from '../../zod.ts';
import { warmCacheUse } from '../cache-layers.ts';
import { firstError } from '../first-error.ts';
import { verdict } from './verdict.ts';

const REFUSED = 'The API refuses the request, so nothing is cached or counted.';

export const loadedTokens: CheckKind = defineCheck({
  kind: 'loaded-tokens',
  params: z.strictObject({ atMost: z.int().positive() }),
  run({ atMost }, { workspace }) {
    const tokens = warmCacheUse(workspace)?.layers.tools;
    if (tokens === undefined) return verdict(false, REFUSED);
    return verdict(
      tokens <= atMost,
      `The definitions loaded at the start take about ${tokens} tokens; the budget is ${atMost}.`,
    );
  },
});

export const cacheReuse: CheckKind = defineCheck({
  kind: 'cache-reuse',
  params: z.strictObject({ share: z.number().min(0).max(1).default(0.9) }),
  run({ share }, { workspace }) {
    const use = warmCacheUse(workspace);
    const tools = use?.layers.tools;
    if (!use || !tools || firstError(workspace)) return verdict(false, REFUSED);
    const read = `A second conversation reads about ${use.read} of the ${tools} loaded definition tokens from the cache.`;
    const why = ` A breakpoint caches only what comes up to it, and only from ${use.minimum} tokens on this model.`;
    return use.read >= tools * share ? verdict(true, read) : verdict(false, read + why);
  },
});
