import { softmax } from '../../sandbox/selector/maths.ts';

/** One choice among options. A yes-or-no decision is a choice between its features and an empty row. */
export interface Choice {
  options: number[][];
  answer: number;
  weight: number;
}

export interface Prior {
  /** The strength of the pull towards zero. */
  shrink: number;
  lowest?: number;
  highest?: number;
}

const STEPS = 300;
const RATE = 0.3;

export const yesOrNo = (features: number[], yes: boolean, weight: number): Choice => ({
  options: [[], features],
  answer: Number(yes),
  weight,
});

function gradientAt(weights: Float64Array, choices: Choice[]): Float64Array {
  const gradient = new Float64Array(weights.length);
  const scoreOf = (row: number[]): number => {
    let score = 0;
    for (let i = 0; i < row.length; i++) score += (row[i] as number) * (weights[i] as number);
    return score;
  };
  for (const { options, answer, weight } of choices) {
    const shares = softmax(options.map(scoreOf));
    for (const [option, row] of options.entries()) {
      const error = weight * ((shares[option] as number) - Number(option === answer));
      for (let i = 0; i < row.length; i++) gradient[i] = (gradient[i] as number) + error * (row[i] as number);
    }
  }
  return gradient;
}

/** Multinomial logistic regression by Adam, with each weight kept within its prior's bounds. */
export function fitChoices(choices: Choice[], priors: Prior[]): number[] {
  const weights = new Float64Array(priors.length);
  const moments = priors.map(() => ({ first: 0, second: 0 }));
  for (let step = 1; step <= STEPS; step++) {
    const gradient = gradientAt(weights, choices);
    for (const [i, moment] of moments.entries()) {
      const { shrink, lowest = -Infinity, highest = Infinity } = priors[i] as Prior;
      const weight = weights[i] as number;
      const slope = (gradient[i] as number) + shrink * weight;
      moment.first = 0.9 * moment.first + 0.1 * slope;
      moment.second = 0.95 * moment.second + 0.05 * slope * slope;
      const change = (RATE * (1 - step / STEPS) * moment.first) / (Math.sqrt(moment.second) + 1e-8);
      weights[i] = Math.min(highest, Math.max(lowest, weight - change));
    }
  }
  return [...weights].map((weight) => Math.round(weight * 100) / 100 + 0);
}
