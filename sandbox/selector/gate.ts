import type { EmbeddedPrompt } from './embedded.ts';
import type { Reading } from './features.ts';
import { mean, rounded, weightedSum } from './maths.ts';
import type { Vector } from './types.ts';
import { closeness } from './vectors.ts';

/** What decides between calling the best tool and answering in text. */
export function gateFeatures({ prompt, gist }: EmbeddedPrompt, top: Reading, all: Reading[]) {
  const { valuesMissing, ...fit } = top.features;
  const { profile, summary, parameters } = top.tool;
  const echoes = closeness(gist.words, [...summary.words, ...(parameters?.words ?? [])]);
  const used = top.filling.matches.size;
  const identifiers = prompt.values.filter(({ inner }) => /url|email|file|code/.test(inner));
  const isUsed = new Set([...top.filling.matches.values()].map(({ value }) => value));
  return {
    ...fit,
    bias: 1,
    toolSetTopic: mean(all.map(({ features }) => features.summary)),
    strongestEcho: Math.max(0, ...echoes),
    unexplainedWords: Math.min(8, echoes.filter((echo) => echo < 0.25).length) / 8,
    promptLength: rounded(Math.log(1 + gist.words.length)) / 3,
    identifierUsed: Number(identifiers.some((value) => isUsed.has(value))),
    valuesLeftOver: Math.min(3, prompt.values.length - used) / 3,
    takesFreeText: Number(profile.parameters.some(({ kind, required }) => kind === 'text' && required)),
    requiredCount: Math.min(4, profile.parameters.filter(({ required }) => required).length) / 4,
    takesNothing: Number(profile.parameters.length === 0),
    personal: Number(/\b(?:i|my|our|we|us)\b/i.test(prompt.gist)),
    asksForKnowledge: Number(ASKS_FOR_KNOWLEDGE.test(prompt.text)),
  };
}

const ASKS_FOR_KNOWLEDGE =
  /\b(?:explain|define|difference between|(?:does|do|is) .{1,40}(?:mean|stand for|short for|come from)|how (?:does|do) .{1,40} work|in general|who (?:invented|discovered|wrote)|poem|haiku|limerick|joke)\b|^(?:what is|what's) an? /i;

export type GateFeatures = ReturnType<typeof gateFeatures>;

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
