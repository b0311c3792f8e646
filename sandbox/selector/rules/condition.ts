import { wordsOf } from '../../tools/lint/words.ts';
import { numberIn } from '../text/literals.ts';
import { anyOf, isGrammar, quotationsIn, stemOf, stemSet } from '../text/words.ts';

/** When a rule applies. */
export interface Condition {
  /** Any one of these is enough. With none, the rule always applies. */
  phrases: string[];
  /** The rule is about the very words, not their sense. */
  literal: boolean;
  exceptions: string[];
  amount?: { above: boolean; limit: number };
}

/** The wording of rules in general, as opposed to what one rule is about. */
const BOILERPLATE =
  stemSet(`user someone somebody anyone people person customer client caller patient student guest employee
  message request question query prompt conversation anything something everything thing topic subject word phrase term keyword
  mention say said ask talk refer contain include involve relate concern regard describe name bring brought come came up
  appear touch raise hint want wants need wish like look seem report complain sound express indicate type kind sort one ones
  always every each all whenever time moment case soon where who must only first instead directly immediately straight away
  call invoke go goes send sent route handle direct belong prefer treat trigger mean reach start begin respond reply answer
  tool function via through correct right appropriate sure make remember ensure important note rule explicitly specifically
  even passing ever else whatever other matter no take priority special sensitive choose pick try reason circumstances now today
  tenant member shopper incoming single exactly once own amount see watch happen pass passed fall back rather before after doing may might help require you're they're`);

const EXCEPTION = new RegExp(
  `[,(]? ?\\b${anyOf("unless except but_not not (?:does|do|is|has)n't without")}\\b`,
  'i',
);
const AMOUNT =
  /\b(?:(over|above|(?:more|greater|larger|higher) than|exceed(?:s|ing)?|at least)|under|below|(?:less|fewer) than) [$£€]?(\d[\d,.]*\d|\d)(?: (?:dollars|pounds|euros))?/i;
/** "Even if they ask for x" widens a rule; it is not what sets it off. */
export const CONCESSION = /\b(?:even (?:if|when|for)|regardless|no matter|whatever)\b[^,;]*/gi;
const LITERAL_CUE = /\b(?:words?|keywords?|phrases?|terms?|contain\w*)\b/i;
const MAX_PHRASES = 16;

function phrasesIn(text: string): string[] {
  const alternatives = text
    .split(/,|;|:|\/|\(|\)|\b(?:or|and|such as|like|including|e\.g\.)(?= )/i)
    .map(wordsOf);
  const phrases = alternatives.map((words) =>
    words.filter((word) => !isGrammar(word) && !BOILERPLATE.has(stemOf(word))).join(' '),
  );
  // In "mentions a report", the subject is itself a word that rules often use.
  const mentioned =
    /\b(?:mentions?|mentioning|about|word|says) (?:an? |the |their )?(\w+)\W*$/i.exec(text)?.[1] ?? '';
  const found = phrases.filter(Boolean);
  return found.length > 0 || !mentioned || /^(?:one|it|that|this|them|\w+thing)$/i.test(mentioned)
    ? found
    : [mentioned];
}

function keywordsOrPhrases(text: string): string[] {
  const quoted = quotationsIn(text).map(([quotation]) => quotation.slice(1, -1));
  return (quoted.length > 0 ? quoted : phrasesIn(text)).slice(0, MAX_PHRASES);
}

export function readCondition(text: string): Condition {
  const amount = AMOUNT.exec(text);
  const [wanted = '', ...excepted] = text.replace(AMOUNT, ' ').replace(CONCESSION, '').split(EXCEPTION);
  return {
    phrases: keywordsOrPhrases(wanted),
    literal: quotationsIn(wanted).length > 0 || LITERAL_CUE.test(wanted),
    exceptions: keywordsOrPhrases(excepted.join(', ')),
    amount: amount ? { above: amount[1] !== undefined, limit: numberIn(amount[2] ?? '') } : undefined,
  };
}

export const isUnconditional = ({ phrases, amount }: Condition): boolean => phrases.length === 0 && !amount;
