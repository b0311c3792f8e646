import { type Item, isSingleAnswer } from './item.ts';
import { contentWords, sharedWords, similarity } from './words.ts';

/** Rates an option without understanding it. The guesser takes the highest. */
type Strategy = (text: string, item: Item) => number;

const positionOf: Strategy = (text, { options }) => Object.values(options).indexOf(text);

const STRATEGIES: Record<string, Strategy> = {
  'the longest option': (text) => text.length,
  'the shortest option': (text) => -text.length,
  'the option that echoes the stem most': (text, { stem }) =>
    sharedWords(contentWords(text), contentWords(stem)).length,
  'the option most like the others': (text, { options }) =>
    Object.values(options)
      .filter((other) => other !== text)
      .reduce((sum, other) => sum + similarity(contentWords(text), contentWords(other)), 0),
  'the option written first': (text, item) => -positionOf(text, item),
  'the option written second': (text, item) => Number(positionOf(text, item) === 1),
  'the option written third': (text, item) => Number(positionOf(text, item) === 2),
  'the option written last': positionOf,
};

/** A tie is broken at random, so it earns a share of the mark. */
function expectedMark(strategy: Strategy, item: Item): number {
  const rated = Object.entries(item.options).map(([id, text]) => ({ id, rating: strategy(text, item) }));
  const best = Math.max(...rated.map(({ rating }) => rating));
  const picks = rated.filter(({ rating }) => rating === best);
  return picks.filter(({ id }) => item.key.includes(id)).length / picks.length;
}

/** The share of single-answer items that each blind strategy gets right, by what it always chooses. */
export function strategyScores(items: Item[]): Record<string, number> {
  const singles = items.filter(isSingleAnswer);
  return Object.fromEntries(
    Object.entries(STRATEGIES).map(([name, strategy]) => [
      name,
      singles.reduce((sum, item) => sum + expectedMark(strategy, item), 0) / singles.length,
    ]),
  );
}
