import { quote } from '../../wording.ts';
import type { Rule } from '../rule.ts';
import { sentencesOf } from '../words.ts';

const TRIGGERS = [
  /\b(says?|mention(s|ing|ed)?|contain(s|ing)?|includes?|types?|writes?|sees?|uses?|with|about) (the \w+ )?["'“‘`]\w/i,
  /\b(the|any|these) (key)?(words?|terms?|phrases?)\b:? ["'“‘`]?\w|\bkeywords?\b.{0,40}(→|->|appears?)/i,
  /\b(if|should|when|whenever|any ?time|any|anything|every|all)\b.{0,40}\bmention(s|ing| of)? (?!that |(an?|their) (\w+ ){0,2}(id|number)\b)\w/i,
  /\b(anything|any ?time)\b.{0,20}\b(about|concerning|involving|related to|to do with|described as) \W?\w/i,
  /\b(whenever|any ?time|if|when)\b.{0,40}\b(is mentioned|are mentioned|comes? up|appears? in the (message|request|prompt))\b/i,
  /\balways (use|call)\b.{0,50}\bfor (any|all|every)(thing)?\b|\bfor (any|all|every)(thing)?\b.{0,60}\balways (use|call)\b/i,
];
const ROUTING_VERB = /\b(call|invoke|route|tool)\b|\buse \W?\w{1,40}_\w/i;
const DISCLAIMER =
  /\b(just|merely|only) because\b|\b(not|never|rather than) (by |on )?(the )?(key)?word|\beven (if|when)\b|\b(pick|choose) the (\w+ )?tool (that|which)\b/i;

export const keywordRule: Rule = {
  name: 'keyword-rule',
  severity: 'warning',
  dimension: 'routing',
  reason: 'A rule tied to a word fires whenever the word appears, and overrides even good descriptions.',
  repair:
    "Describe the user's intent instead of their words, or delete the rule and let the descriptions decide.",
  lesson: 'system-prompt-routing#keywords',
  facts: ['api.tool.design', 'exam.first-fix'],
  check: ({ system, definitions }) => {
    const names = new Set(definitions.map(({ name }) => name));
    const routes = (sentence: string): boolean =>
      ROUTING_VERB.test(sentence) || sentence.split(/[^\w-]+/).some((word) => names.has(word));
    return sentencesOf(system)
      .filter(
        (sentence) =>
          TRIGGERS.some((trigger) => trigger.test(sentence)) &&
          routes(sentence) &&
          !DISCLAIMER.test(sentence),
      )
      .map((sentence) => ({
        at: ['system'],
        message: `${quote(sentence)} routes by wording, not by intent.`,
        quote: sentence,
      }));
  },
};
