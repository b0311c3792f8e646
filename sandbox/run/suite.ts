import type { PromptCase, Workspace } from '../workspace.ts';
import { type Call, callsIn, sameTools, textIn } from './calls.ts';
import type { Exchange, RunClient } from './client.ts';
import { type Failure, stopsRun } from './failure.ts';
import { type RequestSettings, requestBody } from './request-body.ts';
import { withTopCandidates } from './top-candidates.ts';
import { type TokenUsage, totalUsage } from './usage.ts';

export interface SuiteCase {
  settings: RequestSettings;
  prompt: PromptCase;
}

export interface SuiteResult extends Exchange {
  /** The prompt's position in the suite. */
  index: number;
  repeat: number;
  prompt: PromptCase;
  calls: Call[];
  text: string;
  /** Absent when the prompt expects nothing or the request failed. */
  correct?: boolean;
}

export interface SuiteRun {
  mode: RunClient['mode'];
  /** In the suite's order. Fewer than `total` when the run ended early. */
  results: SuiteResult[];
  total: number;
  cancelled: boolean;
  /** The failure that made the remaining requests pointless. */
  stoppedBy?: Failure;
  usage: TokenUsage;
}

export interface SuiteOptions {
  /** Runs of each prompt. Above 1 the mock samples, so that the runs can differ. */
  repeats?: number;
  /** Makes the mock sample, repeatably. */
  seed?: number;
  concurrency?: number;
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total: number; result: SuiteResult }) => void;
}

const LIVE_CONCURRENCY = 4;
const PAUSE_EVERY_MS = 50;
/** Keeping every tool's evidence for every prompt would take memory in proportion to their product. */
const CANDIDATES_KEPT = 40;

function scored(exchange: Exchange, prompt: PromptCase): Pick<SuiteResult, 'calls' | 'text' | 'correct'> {
  const calls = exchange.failure ? [] : callsIn(exchange.response);
  const called = calls.map(({ tool }) => tool);
  const correct = prompt.expected && !exchange.failure ? sameTools(called, prompt.expected) : undefined;
  return { calls, text: textIn(exchange.response), correct };
}

/** Sends each case's first request. It never rejects, and keeps what finished before a cancel or a failure. */
export async function runCases(
  cases: SuiteCase[],
  client: RunClient,
  options: SuiteOptions = {},
): Promise<SuiteRun> {
  const { repeats = 1, concurrency = client.mode === 'live' ? LIVE_CONCURRENCY : 1, signal } = options;
  const firstSeed = options.seed ?? (repeats > 1 ? 1 : undefined);
  const total = cases.length * repeats;
  const queue = cases
    .flatMap((item, index) => Array.from({ length: repeats }, (_, repeat) => ({ ...item, index, repeat })))
    .values();
  const results: SuiteResult[] = [];
  let stoppedBy: Failure | undefined;
  let pausedAt = Date.now();

  async function work(): Promise<void> {
    for (const { settings, prompt, index, repeat } of queue) {
      if (signal?.aborted || stoppedBy) return;
      const seed = firstSeed === undefined ? undefined : firstSeed + repeat;
      const exchange = await client.send(requestBody(settings, prompt.text), { seed, signal });
      if (exchange.failure?.kind === 'cancelled') return;
      if (exchange.failure && stopsRun(exchange.failure)) stoppedBy ??= exchange.failure;
      const selection =
        exchange.selection && withTopCandidates(exchange.selection, CANDIDATES_KEPT, prompt.expected);
      const result = { index, repeat, prompt, ...exchange, selection, ...scored(exchange, prompt) };
      results.push(result);
      options.onProgress?.({ done: results.length, total, result });
      // The mock never waits on a network, so without a pause a request to cancel could not arrive.
      if (Date.now() - pausedAt > PAUSE_EVERY_MS) {
        await new Promise((resume) => setTimeout(resume));
        pausedAt = Date.now();
      }
    }
  }

  await Promise.all(Array.from({ length: concurrency }, work));
  results.sort((a, b) => a.index - b.index || a.repeat - b.repeat);
  const cancelled = signal?.aborted === true && results.length < total;
  return { mode: client.mode, results, total, cancelled, stoppedBy, usage: totalUsage(results) };
}

export const suiteCases = (workspace: Workspace): SuiteCase[] =>
  workspace.prompts.map((prompt) => ({ settings: workspace, prompt }));

export const runSuite = (
  workspace: Workspace,
  client: RunClient,
  options?: SuiteOptions,
): Promise<SuiteRun> => runCases(suiteCases(workspace), client, options);
