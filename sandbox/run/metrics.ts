import { groupBy } from '../group-by.ts';
import type { PromptCase } from '../workspace.ts';
import { sameTools, toolsCalled } from './calls.ts';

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
