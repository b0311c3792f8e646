import { isDeepStrictEqual } from 'node:util';
import type { RunClient } from '../../../sandbox/run/client.ts';
import type { Failure } from '../../../sandbox/run/failure.ts';
import { runCases, type SuiteCase, type SuiteResult } from '../../../sandbox/run/suite.ts';
import { addUsage, noUsage, type TokenUsage } from '../../../sandbox/run/usage.ts';
import type { EvalCase } from './cases.ts';

export interface EvalSettings {
  model: string;
  toolChoice: 'auto' | 'any';
}

export interface CaseResult {
  id: string | number;
  line: number;
  prompt: string;
  expected: string[];
  called: string[];
  calls: { name: string; input: Record<string, unknown> }[];
  /** Absent when the request failed. */
  correct?: boolean;
  /** Absent when the case gives no arguments. */
  argumentsCorrect?: boolean;
  /** The mock's probability for what it did, and its reason. */
  confidence?: number;
  tooClose?: boolean;
  reason?: string;
  failure?: Failure;
}

export interface Evaluation {
  results: CaseResult[];
  usage: TokenUsage;
  stoppedBy?: Failure;
}

const BATCH_SIZE = 40;

export const suiteCaseOf = (
  { tools, system, prompt, expected }: EvalCase,
  { model, toolChoice }: EvalSettings,
): SuiteCase => ({
  settings: {
    tools,
    system: system ?? '',
    model,
    toolChoices: [{ type: toolChoice }],
    thinking: 'default',
    messages: [],
  },
  prompt: { text: prompt, expected },
});

function resultOf(item: EvalCase, { calls, correct, selection, failure }: SuiteResult): CaseResult {
  const hasArguments = calls.some(({ input }) => isDeepStrictEqual(input, item.arguments));
  const chosen = selection?.calls.length === 1 ? selection.candidates[0]?.probability : undefined;
  return {
    id: item.id ?? `line ${item.line}`,
    line: item.line,
    prompt: item.prompt,
    expected: item.expected,
    called: calls.map(({ tool }) => tool),
    calls: calls.map(({ tool, input }) => ({ name: tool, input })),
    correct,
    argumentsCorrect: item.arguments && !failure ? correct === true && hasArguments : undefined,
    confidence: selection?.calls.length === 0 ? selection.noCallProbability : chosen,
    tooClose: selection?.tooClose,
    reason: selection?.reason,
    failure,
  };
}

function* batchesOf<T>(items: Iterable<T>, size: number): Generator<T[]> {
  let batch: T[] = [];
  for (const item of items) {
    batch.push(item);
    if (batch.length < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Runs the cases a batch at a time and keeps only their results. What finished survives a cancel or a failure. */
export async function evaluate(
  cases: Iterable<EvalCase>,
  client: RunClient,
  settings: EvalSettings,
  { signal, onProgress }: { signal: AbortSignal; onProgress: (done: number) => void },
): Promise<Evaluation> {
  const results: CaseResult[] = [];
  let usage = noUsage;
  for (const batch of batchesOf(cases, BATCH_SIZE)) {
    const run = await runCases(
      batch.map((item) => suiteCaseOf(item, settings)),
      client,
      {
        signal,
        onProgress: ({ done }) => onProgress(results.length + done),
      },
    );
    results.push(...run.results.map((result) => resultOf(batch[result.index] as EvalCase, result)));
    usage = addUsage(usage, run.usage);
    if (run.stoppedBy || signal.aborted) return { results, usage, stoppedBy: run.stoppedBy };
  }
  return { results, usage };
}
