import { CERTAIN_FIT } from './arguments/match-values.ts';
import type { Parameter } from './arguments/parameters.ts';
import type { EmbeddedPrompt } from './embedded.ts';
import type { Reading } from './features.ts';
import { largest, mean, rounded, weightedSum } from './maths.ts';
import type { Vector } from './types.ts';
import { closeness } from './vectors.ts';

const ASKS_FOR_KNOWLEDGE =
  /\b(?:explain|define|difference between|(?:does|do|is) .{1,40}(?:mean|stand for|short for|come from)|how (?:does|do) .{1,40} work|in general|poem|haiku|limerick|joke)\b|^(?:what is|what's) an? /i;
const PLEASANTRY =
  /\b(?:thanks?|cheers|bye|hello|(?:good|great|nice) (?:job|work|one)|well done|never mind)\b/i;

const lengthOf = (words: unknown[]): number => rounded(Math.log(1 + words.length)) / 3;

/** What decides between calling the best tool and answering in text. Each lies roughly between 0 and 1. */
export function gateFeatures({ prompt, gist }: EmbeddedPrompt, top: Reading, all: Reading[]): GateFeatures {
  // A missing value makes the mock ask for it; it is no reason to think that the tool is wrong.
  const { valuesMissing: _, ...fit } = top.features;
  const { profile, summary, parameters } = top.tool;
  const used = [...top.filling.matches.values()].map(({ value }) => value);
  const required = profile.parameters.filter((parameter) => parameter.required);
  // Real catalogues have many optional parameters that no prompt mentions.
  const usualCount = Math.min(profile.parameters.length, required.length + 3);
  const certaintyOf = (parameter: Parameter): number =>
    (top.filling.matches.get(parameter)?.fit ?? (/text|choice/.test(parameter.kind) ? 4 : 1)) / CERTAIN_FIT;
  return {
    ...fit,
    bias: 1,
    toolSetTopic: mean(all.map(({ features }) => features.summary)),
    strongestEcho: largest(closeness(gist.words, [...summary.words, ...(parameters?.words ?? [])])),
    promptLength: lengthOf(gist.words),

    identifierUsed: Number(used.some(({ inner }) => /url|email|file|code/.test(inner))),
    valuesLeftOver: Math.min(3, prompt.values.length - used.length) / 3,
    parametersFilled: Math.min(1, Object.keys(top.filling.input).length / (usualCount || 1)),

    parameterEcho: mean(closeness(gist.words, parameters?.words ?? [])),
    weakestRequired: Math.min(1, ...required.map(certaintyOf)),
    requiredCount: Math.min(4, required.length) / 4,
    takesFreeText: Number(required.some(({ kind }) => kind === 'text')),
    takesNothing: Number(profile.parameters.length === 0),
    asksForAction: Number(prompt.action !== undefined && prompt.action !== 'read'),
    personal: Number(/\b(?:i|my|our|we|us)\b/i.test(prompt.gist)),
    asksForKnowledge: Number(ASKS_FOR_KNOWLEDGE.test(prompt.text)),
    pleasantry: Number(prompt.action === undefined && PLEASANTRY.test(prompt.text)),
  };
}

export type GateFeatures = Record<string, number>;

export interface GateWeights {
  features: GateFeatures;
  /** A direction among sentence vectors: from small talk and general knowledge towards requests that need a tool. */
  tone: number[];
}

export const unitValues = ({ values, norm }: Vector): number[] => Array.from(values, (value) => value / norm);

export const gateScore = (features: GateFeatures, prompt: Vector, weights: GateWeights): number =>
  unitValues(prompt).reduce(
    (total, value, index) => total + value * (weights.tone[index] ?? 0),
    weightedSum(features, weights.features),
  );
