import type { EmbeddedPrompt, EmbeddedTool } from './embedded.ts';
import { type Features, type Reading, readingsOf } from './features.ts';
import { type GateWeights, gateFeatures, gateScore } from './gate.ts';
import { sigmoid, weightedSum } from './maths.ts';
import type { SecondRequestFeatures } from './parallel.ts';

export interface Weights {
  ranker: Features;
  gate: GateWeights;
  secondRequest: SecondRequestFeatures;
}

export interface Ranked extends Reading {
  score: number;
}

export interface Ranking {
  /** Best first; tools that tie keep their order. */
  ranked: Ranked[];
  /** The chance that any tool is called, if the model is free to answer in text. */
  callProbability: number;
}

export const byScore = (readings: Reading[], weights: Features): Ranked[] =>
  readings
    .map((reading) => ({ ...reading, score: weightedSum(reading.features, weights) }))
    .sort((a, b) => b.score - a.score);

export function rank(
  request: EmbeddedPrompt,
  tools: EmbeddedTool[],
  weights: Omit<Weights, 'secondRequest'>,
): Ranking {
  const ranked = byScore(readingsOf(request, tools), weights.ranker);
  const [top] = ranked;
  if (!top) return { ranked, callProbability: 0 };
  return {
    ranked,
    callProbability: sigmoid(gateScore(gateFeatures(request, top, ranked), request.verbatim, weights.gate)),
  };
}
