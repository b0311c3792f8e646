import type { ToolDefinition } from '../tools/definition.ts';
import { dot } from './maths.ts';
import type { Embed } from './types.ts';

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

const textOf = (tool: ToolDefinition): string => `${tool.name} ${tool.description ?? ''}`;

export async function indexTools(
  tools: ToolDefinition[],
  embed: Embed,
  options: IndexOptions = {},
): Promise<void> {
  for (const [index, tool] of tools.entries()) {
    options.signal?.throwIfAborted();
    await embed(textOf(tool));
    options.onProgress?.(index + 1, tools.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function toolOverlaps(tools: ToolDefinition[], embed: Embed, limit = 1000): Promise<Overlap[]> {
  const entries = await Promise.all(
    tools.map(async (tool) => ({ name: tool.name, vector: await embed(textOf(tool)) })),
  );
  return entries
    .flatMap((a, index) =>
      entries
        .slice(index + 1)
        .map((b) => ({ a: a.name, b: b.name, overlap: Math.max(0, dot(a.vector, b.vector)) })),
    )
    .sort((x, y) => y.overlap - x.overlap)
    .slice(0, limit);
}
