import type { ReviewedTool } from './review.ts';
import { type Rival, rivalry } from './rivalry.ts';

/** These two bound the comparisons for each tool, which keeps a large catalogue linear. */
const RAREST_CONCEPTS = 4;
const TOOLS_PER_CONCEPT = 16;

const jobKey = (nameConcepts: string[]): string => `job:${nameConcepts.sort().join(' ')}`;

/** Each tool's closest rival, where it has one. Tools are compared only with those that share a rare word. */
export function closestRivals(tools: ReviewedTool[]): Map<ReviewedTool, Rival> {
  const described = tools.filter(({ description }) => description !== '');
  const exactKeys = (tool: ReviewedTool): string[] => [
    jobKey([...tool.nameConcepts]),
    `text:${tool.description}`,
  ];
  const holders = new Map<string, ReviewedTool[]>();
  for (const tool of described) {
    for (const key of [...tool.concepts, ...exactKeys(tool)]) {
      const list = holders.get(key) ?? [];
      list.push(tool);
      holders.set(key, list);
    }
  }
  const holdersOf = (key: string): ReviewedTool[] => holders.get(key) ?? [];

  const rivals = new Map<ReviewedTool, Rival>();
  for (const tool of described) {
    const rarest = [...tool.concepts]
      .map(holdersOf)
      .filter((list) => list.length > 1)
      .sort((a, b) => a.length - b.length)
      .slice(0, RAREST_CONCEPTS);
    const broaderJob = jobKey([...tool.nameConcepts].slice(0, -1));
    const lists = [...[...exactKeys(tool), broaderJob].map(holdersOf), ...rarest];
    for (const other of new Set(lists.flatMap((list) => list.slice(0, TOOLS_PER_CONCEPT)))) {
      const best = rivals.get(tool);
      if (best?.similarity === 1) break;
      const rival = other.name === tool.name ? undefined : rivalry(tool, other);
      if (rival && (!best || rival.similarity > best.similarity)) rivals.set(tool, rival);
    }
  }
  return rivals;
}
