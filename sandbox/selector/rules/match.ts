import { type EmbeddedPrompt, type EmbeddedTool, inTurn } from '../embedded.ts';
import { best, largest, mean } from '../maths.ts';
import { numberIn } from '../text/literals.ts';
import { type Prompt, stemLineOf } from '../text/prompt.ts';
import { stemsOf } from '../text/words.ts';
import type { Embed } from '../types.ts';
import { cosine, coverage, phraseMatch } from '../vectors.ts';
import type { Condition } from './condition.ts';
import type { Rule } from './read.ts';

/** `partly` means that the prompt is on the subject without using the rule's words. */
export type Met = 'fully' | 'partly' | 'no';

const SAME_SENSE = 0.5;
const SAME_SENSE_WITH_SHARED_WORDS = 0.36;
const SYNONYMS = 0.58;
const DESCRIBES_A_TOOL = 0.42;

async function phraseMet(
  phrase: string,
  literal: boolean,
  { prompt, gist }: EmbeddedPrompt,
  embed: Embed,
): Promise<Met> {
  if (literal) return prompt.stemLine.includes(stemLineOf(phrase)) ? 'fully' : 'no';
  const shared = mean(
    stemsOf(phrase).map((stem) => Number(prompt.stemLine.includes(` ${stem} `) || prompt.stems.has(stem))),
  );
  if (shared === 1) return 'fully';
  const needed = shared >= 0.5 ? SAME_SENSE_WITH_SHARED_WORDS : SAME_SENSE;
  const meaning = await embed(phrase);
  return phraseMatch(gist, meaning) >= needed || coverage(meaning.words, gist.words) >= SYNONYMS
    ? 'partly'
    : 'no';
}

function amountMet({ amount }: Condition, { values }: Prompt): boolean {
  if (!amount) return true;
  const numbers = values.filter(({ kind }) => kind === 'number');
  const money = numbers.filter(
    ({ before, after }) => before[0] === 'amount' || /^(?:dollar|pound|euro)/.test(after[0] ?? ''),
  );
  const candidates = money.length > 0 ? money : numbers.filter(({ text }) => !/^\d{5,}$/.test(text));
  return candidates.some(({ text }) => numberIn(text) > amount.limit === amount.above);
}

export async function conditionMet(
  condition: Condition,
  request: EmbeddedPrompt,
  embed: Embed,
): Promise<Met> {
  const { phrases, exceptions, literal } = condition;
  if (!amountMet(condition, request.prompt)) return 'no';
  if (
    (await inTurn(exceptions, (phrase) => phraseMet(phrase, false, request, embed))).some(
      (met) => met !== 'no',
    )
  )
    return 'no';
  const results = await inTurn(phrases, (phrase) => phraseMet(phrase, literal, request, embed));
  if (phrases.length === 0 || results.includes('fully')) return 'fully';
  return results.includes('partly') ? 'partly' : 'no';
}

/** Finds the tool meant by a rule such as "always look up the customer" or "never issue refunds". */
export async function withToolResolved(rule: Rule, tools: EmbeddedTool[], embed: Embed): Promise<Rule[]> {
  if (rule.action === undefined) return [rule];
  const action = await embed(rule.action);
  const [verb] = stemsOf(rule.action);
  // "Never share order details" is about an order tool's subject, and does not forbid calling it.
  const doesThat = ({ profile }: EmbeddedTool): boolean =>
    [profile.label, profile.claims[0]?.text ?? ''].some((text) => stemsOf(text)[0] === verb);
  const fit = ({ summary, label }: EmbeddedTool): number =>
    largest([cosine(action, summary), label ? phraseMatch(action, label) : 0]);
  const tool = best(rule.effect === 'ban' ? tools.filter(doesThat) : tools, fit);
  if (tool && fit(tool) >= DESCRIBES_A_TOOL) return [{ ...rule, tools: [tool.profile.name] }];
  return rule.effect === 'ban' ? [] : [{ ...rule, effect: 'unclear' }];
}
