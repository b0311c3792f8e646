import { hashText, seededRandom, shuffled } from '../../sandbox/random.ts';
import { inTurn } from '../../sandbox/selector/embedded.ts';
import { best } from '../../sandbox/selector/maths.ts';
import type { Weights } from '../../sandbox/selector/rank.ts';
import { selectWith } from '../../sandbox/selector/select.ts';
import type { Embed, Selection } from '../../sandbox/selector/types.ts';
import { bm25Best } from './bm25.ts';
import { examplesOf, fitWeights } from './fit-weights.ts';
import { type Answer, hasRivals, percent, rightUnderAuto } from './measures.ts';
import type { LabelledCase } from './own-cases.ts';

export interface Fit {
  weights: Weights;
  /** Answers a case with weights that were fitted without its tool set. */
  selectUnseen: (item: LabelledCase) => Promise<Selection>;
}

const FOLDS = 5;
const CROWD = 40;

const foldOf = ({ group }: LabelledCase): number => hashText(group) % FOLDS;

export async function crossValidated(cases: LabelledCase[], embed: Embed): Promise<Fit> {
  const examples = await examplesOf(cases, embed);
  const weights = await fitWeights(examples, embed);
  const folds = await inTurn([...Array(FOLDS).keys()], (fold) =>
    fitWeights(
      examples.filter((example) => foldOf(example) !== fold),
      embed,
    ),
  );
  const fitted = new Set(cases.map(({ group }) => group));
  const weightsFor = (item: LabelledCase): Weights =>
    (fitted.has(item.group) && folds[foldOf(item)]) || weights;
  return { weights, selectUnseen: (item) => selectWith({ ...item, mode: 'auto' }, embed, weightsFor(item)) };
}

/** Each case with tools from other sets added at random. Some may do the same job, so accuracy here is a floor. */
export function crowded(cases: LabelledCase[]): LabelledCase[] {
  const random = seededRandom('crowd');
  const pool = [...new Map(cases.flatMap(({ tools }) => tools).map((tool) => [tool.name, tool])).values()];
  return cases
    .filter((item) => hasRivals(item) && item.kind !== 'system')
    .map((item) => {
      const others = shuffled(pool, random).filter(
        ({ name }) => !item.tools.some((tool) => tool.name === name),
      );
      return { ...item, tools: shuffled([...item.tools, ...others].slice(0, CROWD), random) };
    });
}

/** BM25 calls its best tool when the score passes the threshold that suits `tuning` best. */
export function bm25Answerer(tuning: LabelledCase[]): (item: LabelledCase) => Answer {
  const answerAt = (threshold: number, item: LabelledCase, { tool, score } = bm25Best(item)): Answer => ({
    item,
    forced: tool,
    called: score > threshold ? [tool] : [],
  });
  const scored = tuning.map((item) => [item, bm25Best(item)] as const);
  const thresholds = Array.from({ length: 50 }, (_, step) => step / 10);
  const threshold =
    best(thresholds, (value) => percent(scored.map((pair) => rightUnderAuto(answerAt(value, ...pair))))) ?? 0;
  return (item) => answerAt(threshold, item);
}
