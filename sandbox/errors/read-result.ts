import * as cues from './cues.ts';
import { deliver } from './delivery.ts';
import { type Category, categories, type ToolResult } from './schema.ts';
import { type Field, plainWords, type SplitText, splitText } from './split-text.ts';

/** A conclusion, with the words that led to it. */
export interface Inference<Value> {
  value: Value;
  quote: string;
}

/** All that the agent knows about a call. */
export interface Reading {
  text: string;
  losses: string[];
  flagged: boolean;
  /** Flagged, or an unflagged result whose words admit a failure. */
  failed: boolean;
  empty: boolean;
  category?: Inference<Category>;
  retryable?: Inference<boolean>;
  /** Prose that could be passed on, with any wording meant for the customer first. */
  messages: string[];
}

const YES = /^(true|yes|y|1|safe|ok|allowed|later)$/;
const NO = /^(false|no|n|0|never|none|null)$/;
const CATEGORY_KEY = /category|^(error|failure)?(type|kind|class|code|reason|status)$|^error$/;
const WAIT_KEY = /^(retry(after|in|delay)|backoff|wait)/;
const MIN_MESSAGE_WORDS = 4;

function categoryInFields(fields: Field[]): Inference<Category> | undefined {
  const named = fields.filter(({ key }) => CATEGORY_KEY.test(key));
  const explicitFirst = [...named.filter(({ key }) => key.includes('category')), ...named];
  for (const { value: name, quote } of explicitFirst) {
    const value = categories.find((category) => cues.categoryNames[category].test(name));
    if (value) return { value, quote };
  }
  return undefined;
}

const allMatches = (pattern: RegExp, text: string): string[] => [
  ...new Set(text.match(new RegExp(pattern, 'g'))),
];

function categoryInProse(prose: string): Inference<Category> | undefined {
  const scored = categories.map((value) => {
    const strong = allMatches(cues.categoryCues[value].strong, prose);
    const [quote = '', ...others] = [...strong, ...allMatches(cues.categoryCues[value].weak, prose)];
    const score = quote ? 2 * strong.length + 1 + others.length : 0;
    return { value, quote, score, isStrong: strong.length > 0, at: prose.indexOf(quote) };
  });
  // A message that names nearly every cause names none.
  if (scored.filter(({ isStrong }) => isStrong).length > 2) return undefined;
  const [best] = scored.sort((a, b) => b.score - a.score || a.at - b.at);
  return best?.quote ? { value: best.value, quote: best.quote } : undefined;
}

function retryInFields(fields: Field[]): Inference<boolean> | undefined {
  for (const { key, value, quote } of fields) {
    const isAboutRetry =
      /retr(y|iable)|repeat|again|re(send|submit|attempt)|^(is)?(transient|temporary|permanent)$/.test(key) &&
      !WAIT_KEY.test(key);
    if (isAboutRetry && (YES.test(value) || NO.test(value))) {
      return { value: YES.test(value) !== /^(is)?(no|dont|donot|permanent)/.test(key), quote };
    }
  }
  const wait = fields.find(({ key, value }) => WAIT_KEY.test(key) && /^\d/.test(value));
  return wait && { value: true, quote: wait.quote };
}

function retryInSentence(sentence: string): Inference<boolean> | undefined {
  for (const clause of sentence.split(/[:,()—–]| {3}| (?:but|because|since|so|as|and|then) /)) {
    const match = cues.RETRY.exec(clause);
    if (!match) continue;
    const before = clause.slice(0, match.index).replace(cues.OTHER_NEGATION, '');
    const after = clause.slice(match.index + match[0].length);
    const refused = cues.REFUSAL_BEFORE.test(before) || cues.REFUSAL_AFTER.test(after);
    return {
      value: !cues.CHANGE.test(sentence) && (!refused || cues.PACING.test(after)),
      quote: clause.trim(),
    };
  }
  return undefined;
}

function retryInProse(words: string, category: Category = 'transient'): Inference<boolean> | undefined {
  const claims = words.replace(cues.CONDITION, '').replace(/[?:] no(?=[.,;]|$)/g, ' will not help');
  const stated = claims
    .split(/[.;!?\n]/)
    .map(retryInSentence)
    .find(Boolean);
  if (stated) return stated;
  const lasting = cues.LASTING.exec(claims);
  const passing = cues.PASSING.exec(claims);
  if (lasting) return { value: false, quote: lasting[0] };
  return passing && category === 'transient' ? { value: true, quote: passing[0] } : undefined;
}

const admitsFailure = ({ key, value }: Field): boolean =>
  (/^(is)?error(category|type|code)?$/.test(key) && !NO.test(value) && !value.startsWith('[')) ||
  (/^(success|ok)$/.test(key) && NO.test(value)) ||
  (key === 'status' && cues.FAILURE.test(value));

const showsNothing = ({ key, value }: Field): boolean =>
  (value.startsWith('[') && !/error|warning/.test(key)) ||
  (!/error|retr|fail|more|cursor|partial/.test(key) && NO.test(value)) ||
  (key === 'status' && cues.EMPTY.test(value));

function messagesOf({ passages }: SplitText): string[] {
  const readable = passages.filter(({ text }) => text.split(/\s+/).length >= MIN_MESSAGE_WORDS);
  const forCustomer = readable.filter(({ key }) => /customer|user|friendly|display/.test(key));
  return [...new Set([...forCustomer, ...readable].map(({ text }) => text))];
}

/** Metadata outranks prose, and prose is read with its negations. */
export function readResult(result: ToolResult): Reading {
  const { text, losses } = deliver(result);
  const split = splitText(text);
  const { fields, passages } = split;
  const words = passages.map((passage) => plainWords(passage.text)).join('.\n');
  const claims = words.replace(cues.DISCLAIMER, ' ');
  const failed = result.isError || fields.some(admitsFailure) || cues.FAILURE.test(claims);
  const category = failed ? (categoryInFields(fields) ?? categoryInProse(claims)) : undefined;
  const isBlank = /^(\[\s*\]|\{\s*\}|null|)$/.test(text.trim());
  return {
    text,
    losses,
    flagged: result.isError,
    failed,
    empty: isBlank || (!cues.RECORDS.test(text) && (fields.some(showsNothing) || cues.EMPTY.test(claims))),
    category,
    retryable: failed ? (retryInFields(fields) ?? retryInProse(words, category?.value)) : undefined,
    messages: messagesOf(split),
  };
}
