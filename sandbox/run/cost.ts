import { findModel } from '../api/models.ts';
import { tokensFor } from '../api/prompt-blocks.ts';
import { estimateTokens } from '../api/tokens.ts';
import { layerTokens } from './cache-layers.ts';
import { type RequestSettings, requestBody } from './request-body.ts';
import type { SuiteCase } from './suite.ts';
import { noUsage, type TokenUsage } from './usage.ts';

export interface RunEstimate {
  requests: number;
  usage: TokenUsage;
  /** Absent when we have no price for the model. */
  dollars?: number;
}

/** A short preamble and one call. Thinking can add much more. */
const TYPICAL_OUTPUT_TOKENS = 150;
/** Multiples of the input price: the usual rate for a read, and that of a five-minute write. */
const CACHE_READ_RATE = 0.1;
const CACHE_WRITE_RATE = 1.25;

/** US dollars at list prices, or undefined when we have no price for the model. */
export function costOf(usage: TokenUsage, model: string): number | undefined {
  const price = findModel(model)?.price;
  if (!price) return undefined;
  const input = usage.input + usage.cacheRead * CACHE_READ_RATE + usage.cacheWrite * CACHE_WRITE_RATE;
  return (input * price.input + usage.output * price.output) / 1e6;
}

/** Everything but the prompt. */
function openingTokens(settings: RequestSettings): number {
  const body = requestBody(settings, '');
  const layers = layerTokens(body);
  return layers ? layers.tools + layers.system + layers.messages : estimateTokens(JSON.stringify(body));
}

function inputTokens(cases: SuiteCase[]): number {
  const distinct = new Set(cases.map(({ settings }) => settings));
  const openings = new Map([...distinct].map((settings) => [settings, openingTokens(settings)]));
  return cases.reduce(
    (sum, { settings, prompt }) =>
      sum + (openings.get(settings) ?? 0) + tokensFor(prompt.text, findModel(settings.model)),
    0,
  );
}

/** What a live run would send and cost. The cases share one model, and no cache is assumed. */
export function estimateRun(cases: SuiteCase[], repeats = 1): RunEstimate {
  const requests = cases.length * repeats;
  const input = inputTokens(cases) * repeats;
  const usage = { ...noUsage, input, output: requests * TYPICAL_OUTPUT_TOKENS };
  return { requests, usage, dollars: costOf(usage, cases[0]?.settings.model ?? '') };
}

export function formatCost(dollars: number | undefined): string {
  if (dollars === undefined) return 'an unknown amount';
  return dollars < 0.01 ? 'less than $0.01' : `about $${dollars.toFixed(2)}`;
}
