import { counted } from '../../../sandbox/counted.ts';
import { InputError } from '../../../sandbox/input-error.ts';
import { createClient, type RunClient } from '../../../sandbox/run/client.ts';
import { costOf, estimateRun, formatCost } from '../../../sandbox/run/cost.ts';
import { defaultModel, listModels } from '../../../sandbox/run/live-models.ts';
import { addUsage, allInput, noUsage, type TokenUsage } from '../../../sandbox/run/usage.ts';
import type { EvalCase } from './cases.ts';
import { type EvalSettings, suiteCaseOf } from './evaluate.ts';

export function liveClient(): RunClient {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseURL } = process.env;
  if (!apiKey)
    throw new InputError('--live needs a key. Set ANTHROPIC_API_KEY, or leave out --live to use the mock.');
  if (baseURL && !(/^https?:/.test(baseURL) && URL.canParse(baseURL))) {
    throw new InputError('ANTHROPIC_BASE_URL is not a web address. Start it with https://, or unset it.');
  }
  return createClient({ mode: 'live', apiKey, baseURL: baseURL || undefined });
}

export async function cheapestModel(client: RunClient): Promise<string> {
  const { models, failure } = await listModels(client);
  const model = defaultModel(models);
  if (model) return model;
  throw new InputError(
    `${failure?.explanation ?? 'The API lists no models for this key.'} To skip listing the models, name one with --model.`,
  );
}

export function describeEstimate(cases: Iterable<EvalCase>, settings: EvalSettings): string {
  const estimates = Array.from(cases, (item) => estimateRun([suiteCaseOf(item, settings)]).usage);
  const usage = estimates.reduce(addUsage, noUsage);
  return `Sending ${counted(estimates.length, 'request')} to ${settings.model}, at an estimated cost of ${formatCost(costOf(usage, settings.model))}. Press Ctrl+C to stop and keep the results so far.`;
}

export const describeUsage = (usage: TokenUsage, model: string): string =>
  `Used ${allInput(usage)} input and ${usage.output} output tokens, costing ${formatCost(costOf(usage, model))}.`;
