import type { ToolDefinition } from '../tools/definition.ts';
import { embedTool, inTurn } from './embedded.ts';
import { profilesOf } from './profile.ts';
import type { Embed } from './types.ts';
import { cosine } from './vectors.ts';

export interface IndexOptions {
  onProgress?: (done: number, total: number) => void;
  signal?: AbortSignal;
}

export interface Overlap {
  a: string;
  b: string;
  /** From 0 (unrelated) to 1 (the same job in the same words). */
  overlap: number;
}

const PAUSE_EVERY_MS = 50;

/** Encodes every text that `select` will ask for, so that a large catalogue's wait has progress and can be cancelled. */
export async function indexTools(
  tools: ToolDefinition[],
  embed: Embed,
  { onProgress, signal }: IndexOptions = {},
): Promise<void> {
  let pausedAt = Date.now();
  for (const [index, profile] of profilesOf(tools).entries()) {
    signal?.throwIfAborted();
    await embedTool(profile, embed);
    onProgress?.(index + 1, tools.length);
    // The encoder never waits for anything, so without a pause a request to cancel could not arrive.
    if (Date.now() - pausedAt > PAUSE_EVERY_MS) {
      await new Promise((resume) => setTimeout(resume));
      pausedAt = Date.now();
    }
  }
}

/** The `limit` pairs whose names and claims are most alike, strongest first. What a tool disowns does not count. */
export async function toolOverlaps(tools: ToolDefinition[], embed: Embed, limit = 1000): Promise<Overlap[]> {
  const entries = await inTurn(profilesOf(tools), async ({ name, summary }) => ({
    name,
    meaning: await embed(summary),
  }));
  const strongest = (pairs: Overlap[]): Overlap[] =>
    pairs.sort((x, y) => y.overlap - x.overlap).slice(0, limit);
  // 2,000 tools make two million pairs, so the weak ones are dropped on the way.
  let kept: Overlap[] = [];
  let floor = -1;
  for (const [index, a] of entries.entries()) {
    for (const b of entries.slice(index + 1)) {
      const overlap = Math.min(1, Math.max(0, cosine(a.meaning, b.meaning)));
      if (overlap > floor) kept.push({ a: a.name, b: b.name, overlap });
    }
    if (kept.length > 2 * limit) {
      kept = strongest(kept);
      floor = kept.at(-1)?.overlap ?? floor;
    }
  }
  return strongest(kept);
}
