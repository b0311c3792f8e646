import { quote } from '../../wording.ts';
import { eachTool, type Rule } from '../rule.ts';
import { sentencesOf } from '../words.ts';

const DEMANDS = [
  /\b(always|must) (use|call|prefer|try) (this|it|me)( tool)?( first)?\s?([.!,]|$)/i,
  /\b(use|call|prefer) (this|it|me)\b.{0,20}\b(for|on|with|before) (every|all|any) (user )?(request|question|quer|message|task|turn|response)\w{0,3}\s?([.!,]|$)/i,
  /\b(before|over|instead of) (using |calling )?(any|all|every) other tools?\b/i,
  /\b(never|do not|don't) (use|call) (any )?other tools?\b/i,
  /\b(when|if) in doubt, (use|call) (this|it)\b/i,
];

export const greedyDescription: Rule = {
  name: 'greedy-description',
  severity: 'warning',
  dimension: 'distinctness',
  reason: 'A tool that demands to be used for everything takes requests that belong to other tools.',
  repair: 'Replace the demand with the conditions under which this tool is the right one.',
  lesson: 'descriptions-decide#triggers',
  facts: ['api.tool.design'],
  check: eachTool(({ description }) => {
    const demand = sentencesOf(description).find((sentence) =>
      DEMANDS.some((pattern) => pattern.test(sentence)),
    );
    if (!demand || /\b(not|never)\b.{0,20}\buse (this|it)\b/i.test(demand)) return;
    return {
      at: ['description'],
      message: `${quote(demand)} claims requests without a condition.`,
      quote: demand,
    };
  }),
};
