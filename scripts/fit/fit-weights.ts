import {
  type EmbeddedPrompt,
  type EmbeddedTool,
  embedPrompt,
  embedTool,
  inTurn,
} from '../../sandbox/selector/embedded.ts';
import { FEATURE_SIGNS, type Features, type Reading, readingsOf } from '../../sandbox/selector/features.ts';
import {
  type GateFeatures,
  type GateWeights,
  gateFeatures,
  unitValues,
} from '../../sandbox/selector/gate.ts';
import {
  contrastingPairs,
  partsOf,
  type SecondRequestFeatures,
  secondRequestFeatures,
} from '../../sandbox/selector/parallel.ts';
import { profilesOf } from '../../sandbox/selector/profile.ts';
import { byScore, rank, type Weights } from '../../sandbox/selector/rank.ts';
import type { Embed } from '../../sandbox/selector/types.ts';
import { DIMENSIONS } from '../../sandbox/selector/vectors.ts';
import type { LabelledCase } from './own-cases.ts';
import { fitChoices, type Prior, yesOrNo } from './regression.ts';

export interface Example extends LabelledCase {
  request: EmbeddedPrompt;
  embedded: EmbeddedTool[];
  readings: Reading[];
}

/** Few cases turn on these features alone, yet the course teaches that they work, so they have a floor. */
const BOUNDS: Partial<Record<keyof Features, Omit<Prior, 'shrink'>>> = {
  disowned: { highest: -14 },
  redirected: { lowest: 12 },
  // Collected prompts nearly always hold the right tool's values. People's often do not, and should be asked for them.
  valuesMissing: { lowest: -1.8, highest: 0 },
  wrongVerb: { highest: -1 },
  unaskedChange: { highest: -1.6 },
  vagueness: { highest: -2.8 },
};
const SHRINK = { ranker: 0.15, gate: 0.25, tone: 1, secondRequest: 0.1 };
/** A description that hands a job to a tool is a reason to call it. */
const GATE_BOUNDS = new Map([['redirected', { lowest: 8 }]]);

/** Public cases hold most of the near misses, so the gate listens to them more. */
const PUBLIC_WEIGHT = 2;

const named = <T>(names: string[], values: number[]): T =>
  Object.fromEntries(names.map((name, index) => [name, values[index]])) as T;

/** Rules are read, not learnt, so cases that turn on one are left out. */
export const examplesOf = (cases: LabelledCase[], embed: Embed): Promise<Example[]> =>
  inTurn(
    cases.filter(({ kind }) => kind !== 'system'),
    async (item) => {
      const request = await embedPrompt(item.prompt, embed);
      const embedded = await inTurn(profilesOf(item.tools), (profile) => embedTool(profile, embed));
      return { ...item, request, embedded, readings: readingsOf(request, embedded) };
    },
  );

function fitRanker(examples: Example[]): Features {
  const names = Object.keys(FEATURE_SIGNS) as (keyof Features)[];
  const choices = examples
    .filter(({ expected, tools, kind }) => expected.length === 1 && tools.length > 1 && kind !== 'all vague')
    .map(({ readings, tools, expected }) => ({
      options: readings.map(({ features }) => names.map((name) => features[name])),
      answer: tools.findIndex(({ name }) => name === expected[0]),
      weight: 1,
    }));
  const priors = names.map((name) => ({
    shrink: SHRINK.ranker,
    ...(FEATURE_SIGNS[name] > 0 ? { lowest: 0 } : { highest: 0 }),
    ...BOUNDS[name],
  }));
  return named(names, fitChoices(choices, priors));
}

function fitGate(examples: Example[], ranker: Features): GateWeights {
  const rows = examples.flatMap((example) => {
    const ranked = byScore(example.readings, ranker);
    const [top] = ranked;
    // With a value missing the mock asks for it, whatever the gate says, so such a no-call teaches it nothing.
    if (
      !top ||
      (top.filling.missing.length > 0 && example.source === 'public' && example.expected.length === 0)
    )
      return [];
    return [{ example, features: gateFeatures(example.request, top, ranked) }];
  });
  const names = Object.keys(rows[0]?.features ?? {});
  const choices = rows.map(({ example: { request, expected, source }, features }) =>
    yesOrNo(
      [...Object.values(features), ...unitValues(request.verbatim)],
      expected.length > 0,
      source === 'public' ? PUBLIC_WEIGHT : 1,
    ),
  );
  const priors = [
    ...names.map((name) => ({ shrink: SHRINK.gate, ...GATE_BOUNDS.get(name) })),
    ...Array(DIMENSIONS).fill({ shrink: SHRINK.tone }),
  ];
  const weights = fitChoices(choices, priors);
  return { features: named<GateFeatures>(names, weights), tone: weights.slice(names.length) };
}

async function fitSecondRequest(
  examples: Example[],
  weights: Omit<Weights, 'secondRequest'>,
  embed: Embed,
): Promise<SecondRequestFeatures> {
  const perExample = await inTurn(examples, async ({ request, embedded, expected }) => {
    const parts = await partsOf(request.prompt.text, rank(request, embedded, weights), weights, embed);
    return contrastingPairs(parts).map(([earlier, later]) => ({
      features: secondRequestFeatures(earlier, later, request),
      isSecond: [earlier, later].every(({ top }) => expected.includes(top.tool.profile.name)),
    }));
  });
  const rows = perExample.flat();
  const names = Object.keys(rows[0]?.features ?? {});
  const choices = rows.map(({ features, isSecond }) => yesOrNo(Object.values(features), isSecond, 1));
  return named(
    names,
    fitChoices(
      choices,
      names.map(() => ({ shrink: SHRINK.secondRequest })),
    ),
  );
}

export async function fitWeights(examples: Example[], embed: Embed): Promise<Weights> {
  const ranker = fitRanker(examples);
  const gate = fitGate(examples, ranker);
  return { ranker, gate, secondRequest: await fitSecondRequest(examples, { ranker, gate }, embed) };
}
