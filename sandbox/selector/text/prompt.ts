import { wordsOf } from '../../tools/lint/words.ts';
import { memoised } from '../memo.ts';
import { type Action, actionWanted, isVerb, withCreationSpelt } from './actions.ts';
import { innerKind, type Literal, type LiteralKind, literalsIn } from './literals.ts';
import { contentWords, stemOf, stemsOf, straightened } from './words.ts';

export interface Value extends Literal {
  /** The kind of what is inside any quotation marks. */
  inner: LiteralKind;
  /** Stems of the words on each side, nearest first. They show which parameter the value is for. */
  before: string[];
  after: string[];
}

export interface Prompt {
  text: string;
  /** What is asked for, without the values and without what the user says not to do. */
  gist: string;
  stems: ReadonlySet<string>;
  /** Every word's stem in order, with a space on each side, for finding phrases. */
  stemLine: string;
  values: Value[];
  action?: Action;
  /** The prompt opens with a verb, so its action is certain. */
  isOrder: boolean;
}

const MAX_CHARACTERS = 2000;
const MAX_VALUES = 100;
const CONTEXT_CHARACTERS = 40;
const DECLINED =
  /(?:^|(?<=[,;.] )|(?<=\bbut ))(?:(?:please )?(?:don't|do not) (?!(?:let|forget|know|have|think|understand|remember)\b)|no need to |not (?=an? |the )|i don't (?:want|need) )[^,;.]+[,;.]?/gi;
const CURRENCY_SIGN = /[$£€]$/;

export const stemLineOf = (text: string): string => ` ${wordsOf(text).map(stemOf).join(' ')} `;

/** A request stands at the start or the end of a long message, seldom in the middle. */
const shortened = (text: string): string =>
  text.length > MAX_CHARACTERS
    ? `${text.slice(0, MAX_CHARACTERS / 2)}\n${text.slice(-MAX_CHARACTERS / 2)}`
    : text;

/** The encoder is distracted by the letters of a value, so each is replaced by the kind of thing that it is. */
function standIn({ inner, kind, text }: Value): string {
  if (inner === 'url') return 'this URL';
  if (inner === 'email') return 'this email address';
  if (inner === 'file') return text.includes('*') ? 'files matching this pattern' : 'this file';
  if (kind === 'quoted') return 'this';
  if (/^[a-z]{3,}(?:[A-Z][a-z]+)+$/.test(text)) return 'this function';
  return /\d/.test(text) && (kind === 'code' || (kind === 'number' && /^\d{4,}$/.test(text))) ? '' : text;
}

const ARITHMETIC =
  /(?<![\w.-])\(?\d[\d.,]*\)?(?:(?: ?[*+×÷^] ?| [-/x] |(?<=\))\/| (?:times|plus|minus|(?:divided|multiplied) by) |% of )\(?\d[\d.,]*\)?)+/;

export const arithmeticIn = (text: string): string | undefined =>
  ARITHMETIC.exec(text)?.[0].replace(/[.,]$/, '');

function gistOf(text: string, values: Value[]): string {
  const starts = [0, ...values.map(({ end }) => end)];
  const masked = starts
    .map((start, index) => {
      const value = values[index];
      return text.slice(start, value?.start) + (value ? standIn(value) : '');
    })
    .join('');
  const gists = [
    withCreationSpelt(straightened(masked).replace(DECLINED, '')).replace(
      ARITHMETIC,
      'the calculated result of this math expression',
    ),
    masked,
  ];
  return (gists.find((gist) => contentWords(gist).length > 0) ?? text).replace(/\s+/g, ' ').trim();
}

function inContext(literal: Literal, text: string, previousEnd: number, nextStart: number): Value {
  const left = text.slice(Math.max(previousEnd, literal.start - CONTEXT_CHARACTERS), literal.start);
  const right = text.slice(literal.end, Math.min(nextStart, literal.end + CONTEXT_CHARACTERS));
  return {
    ...literal,
    inner: innerKind(literal),
    before: wordsOf(left.replace(CURRENCY_SIGN, ' amount')).map(stemOf).reverse().slice(0, 4),
    after: wordsOf(right.split(/[,;.]/)[0] ?? '')
      .map(stemOf)
      .slice(0, 2),
  };
}

export const readPrompt = memoised(5000, (original): Prompt => {
  const text = shortened(original).trim();
  const values = literalsIn(text)
    .slice(0, MAX_VALUES)
    .map((literal, index, all) =>
      inContext(literal, text, all[index - 1]?.end ?? 0, all[index + 1]?.start ?? text.length),
    );
  const gist = gistOf(text, values);
  return {
    text,
    gist,
    stems: new Set(stemsOf(gist)),
    stemLine: stemLineOf(text),
    values,
    action: actionWanted(gist),
    isOrder: isVerb(wordsOf(gist.replace(/^(?:please|(?:can|could) you(?: please)?) /i, ''))[0] ?? ''),
  };
});
