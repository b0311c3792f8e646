import type { PromptCase } from '../workspace.ts';
import { sameTools } from './calls.ts';

/** The part of a result that scoring reads. A `SuiteResult` is one, and so is a selection with its prompt. */
export interface Outcome {
  prompt: PromptCase;
  calls: { tool: string }[];
  failure?: unknown;
}

/** Stands for an answer in text. No valid tool name holds a space. */
export const NO_CALL = '(no call)';

export interface ToolMetrics {
  tool: string;
  expected: number;
  called: number;
  /** Of the times it was called, the share that were right. Absent when it was never called. */
  precision?: number;
  /** Of the times it was expected, the share in which it was called. */
  recall?: number;
}

export interface SuiteMetrics {
  /** Results with an expectation and no failure. */
  scored: number;
  correct: number;
  failed: number;
  accuracy?: number;
  tools: ToolMetrics[];
  /** The cells of the confusion matrix that are not zero, largest first. */
  confusion: { expected: string; called: string; count: number }[];
}

const share = (part: number, whole: number): number | undefined => (whole > 0 ? part / whole : undefined);
const isScored = ({ prompt, failure }: Outcome): boolean => prompt.expected !== undefined && !failure;
const toolsCalled = ({ calls }: Outcome): string[] => [...new Set(calls.map(({ tool }) => tool))];
const isCorrect = (outcome: Outcome): boolean =>
  sameTools(toolsCalled(outcome), outcome.prompt.expected ?? []);

/** Pairs each expected tool with itself when it was called, and otherwise with a call made in its place. */
function pairsOf(outcome: Outcome): [expected: string, called: string][] {
  const [expected, called] = [[...new Set(outcome.prompt.expected)], toolsCalled(outcome)];
  const hits = expected.filter((name) => called.includes(name));
  const missed = expected.filter((name) => !hits.includes(name));
  const extra = called.filter((name) => !hits.includes(name));
  const length = Math.max(missed.length, extra.length, hits.length === 0 ? 1 : 0);
  return [
    ...hits.map((name): [string, string] => [name, name]),
    ...Array.from({ length }, (_, i): [string, string] => [missed[i] ?? NO_CALL, extra[i] ?? NO_CALL]),
  ];
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item))?.push(item);
  return groups;
}

export function suiteMetrics(outcomes: Outcome[]): SuiteMetrics {
  const scored = outcomes.filter(isScored);
  const pairs = scored.flatMap(pairsOf);
  const byExpected = groupBy(pairs, ([expected]) => expected);
  const byCalled = groupBy(pairs, ([, called]) => called);
  const tools = [...new Set(pairs.flat())]
    .filter((tool) => tool !== NO_CALL)
    .map((tool) => {
      const [expected, called] = [byExpected.get(tool) ?? [], byCalled.get(tool)?.length ?? 0];
      const hits = expected.filter(([, name]) => name === tool).length;
      return {
        tool,
        expected: expected.length,
        called,
        precision: share(hits, called),
        recall: share(hits, expected.length),
      };
    });
  const confusion = [...byExpected]
    .flatMap(([expected, row]) =>
      [...groupBy(row, ([, called]) => called)].map(([called, cell]) => ({
        expected,
        called,
        count: cell.length,
      })),
    )
    .sort((a, b) => b.count - a.count);
  const correct = scored.filter(isCorrect).length;
  const failed = outcomes.filter(({ failure }) => failure).length;
  return {
    scored: scored.length,
    correct,
    failed,
    accuracy: share(correct, scored.length),
    tools,
    confusion,
  };
}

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
