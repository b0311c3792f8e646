import { groupBy } from '../group-by.ts';
import { sameTools, toolsCalled } from './calls.ts';
import { type Outcome, suiteMetrics } from './metrics.ts';

export interface PromptChange {
  text: string;
  change: 'fixed' | 'broken' | 'changed' | 'same';
  /** The tools called in any run of the prompt, and the share of its runs that were right. */
  before: { tools: string[]; accuracy?: number };
  after: { tools: string[]; accuracy?: number };
}

const summarise = (outcomes: Outcome[]): PromptChange['before'] => ({
  tools: [...new Set(outcomes.flatMap(toolsCalled))],
  accuracy: suiteMetrics(outcomes).accuracy,
});

/** Matches prompts by their text, and leaves out those that only one run answered. */
export function compareRuns(earlier: Outcome[], later: Outcome[]): PromptChange[] {
  const answered = (outcomes: Outcome[]): Map<string, Outcome[]> =>
    groupBy(
      outcomes.filter(({ failure }) => !failure),
      ({ prompt }) => prompt.text,
    );
  const previous = answered(earlier);
  return [...answered(later)].flatMap(([text, outcomes]) => {
    const old = previous.get(text);
    if (!old) return [];
    const [before, after] = [summarise(old), summarise(outcomes)];
    const gain =
      before.accuracy === undefined || after.accuracy === undefined ? 0 : after.accuracy - before.accuracy;
    const level = sameTools(before.tools, after.tools) ? 'same' : 'changed';
    return [{ text, before, after, change: gain === 0 ? level : gain > 0 ? 'fixed' : 'broken' }];
  });
}
