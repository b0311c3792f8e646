import { isVerb } from './actions.ts';
import { DATE_PATTERN, TIME_PATTERN } from './dates.ts';
import { isGrammar, quotationsIn, straightened } from './words.ts';

export type LiteralKind =
  'quoted' | 'url' | 'email' | 'file' | 'date' | 'time' | 'address' | 'code' | 'number' | 'name';

/** A value that the prompt spells out. */
export interface Literal {
  kind: LiteralKind;
  text: string;
  start: number;
  end: number;
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const UNITS =
  '[kcm]?[mgsl]|k|ft|in|lbs?|mph|[kmgtKMGT][bB]|h|hrs?|mins?|st|nd|rd|th|x|[kMG]?(?:Hz|Pa|[JKVWACFNL])';

/** In order of precedence: a later pattern never takes characters that an earlier one took. */
const PATTERNS: [LiteralKind, RegExp][] = [
  ['url', /\b(?:https?:\/\/|www\.)[^\s"'<>]*[^\s"'<>.,;:!?)]/g],
  ['email', /(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+/g],
  ['url', /(?<![\w./-])(?:[a-z\d-]+\.)+(?:com|org|net|io|dev|edu|gov|uk)\b(?:\/[^\s,]*\w)?/g],
  ['date', DATE_PATTERN],
  [
    'code',
    /(?<![\w+])(?:\+\d{1,3}(?:[ -]?\(?\d{2,5}\)?){2,4}|\(\d{3}\) ?\d{3}-\d{4}|0\d{2,4} \d{3,4} ?\d{3,4})(?!\d)/g,
  ],
  ['time', TIME_PATTERN],
  [
    'address',
    /\b\d{1,5} (?:\p{Lu}\p{L}+ ){1,3}(?:Street|St|Road|Rd|Lane|Avenue|Ave|Drive|Way|Boulevard|Blvd|Court|Place)\b(?:, \p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?){0,2}/gu,
  ],
  ['number', new RegExp(`(?<![\\w/.-])(?:${NUMBER_WORDS.join('|')})(?![\\w/]|\\.\\w)`, 'gi')],
  [
    'file',
    /(?<![\w./*~-])(?:[\w./*~{},-]*[\w*}]{2}\.(?:[a-z][a-z\d]{0,5}\b|\{[\w,]+\})|[\w*]\.[a-z]{2,4}\b|[.~]{0,2}\/[\w./*-]*[\w*/]|\.[a-z][\w.-]*\w|[\w.-]+\/(?:\*[\w./*-]*|(?=\s|$)))/g,
  ],
  [
    'number',
    new RegExp(
      `(?<![\\w.#/-])-?(?:\\d{1,3}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?(?=(?:${UNITS})?(?!\\w|[./-]\\d|-[A-Z])|-[a-z]{3,}\\b)`,
      'g',
    ),
  ],
  [
    'code',
    /(?<![\w./-])(?:[#@]\w[\w-]*|(?=[\w./-]{0,60}(?:[\d_]|\w\/\w|[a-z][A-Z]))\w+(?:[./:-]\w+)*|[a-z]+(?:-[a-z]+)+\b)/g,
  ],

  ['name', /(?<![\p{L}'])\p{Lu}[\p{L}&-]*(?:(?: | of | de |')\p{Lu}[\p{L}&-]*)*(?:, [A-Z]{2}\b)?/gu],
];

export function numberIn(text: string): number {
  const spelt = NUMBER_WORDS.indexOf(text.toLowerCase());
  return spelt < 0 ? Number(text.replace(/[,#]/g, '')) : spelt;
}

/** A capital at the start of a sentence says nothing, so that word is dropped from a name. */
function withoutOpeningWord(name: Literal, text: string): Literal | undefined {
  const [first = ''] = name.text.split(' ');
  const opensSentence = /(?:^|[.!?\n])\s*$/.test(text.slice(Math.max(0, name.start - 3), name.start));
  const isOrdinary = first === 'I' || (opensSentence && !/^[A-Z]{3,}$/.test(first));
  if (!isOrdinary) return name;
  const rest = name.text.slice(first.length).replace(/^ (?:of |de )?/, '');
  const word = first.toLowerCase();
  if (
    rest &&
    !isGrammar(word) &&
    !isVerb(word) &&
    /^ (?:is|has|was|wants|needs)\b/.test(text.slice(name.end))
  )
    return name;
  return rest ? { ...name, text: rest, start: name.end - rest.length } : undefined;
}

/** The values in a prompt, in order. */
export function literalsIn(prompt: string): Literal[] {
  const literals: Literal[] = [];
  let remaining = straightened(prompt);
  const take = (literal: Literal | undefined): void => {
    if (!literal) return;
    literals.push(literal);
    remaining =
      remaining.slice(0, literal.start) +
      '¤'.repeat(literal.end - literal.start) +
      remaining.slice(literal.end);
  };
  for (const { 0: quoted, index: start } of quotationsIn(prompt)) {
    const end = start + quoted.length;
    take({ kind: 'quoted', text: prompt.slice(start + 1, end - 1), start, end });
  }
  for (const [kind, pattern] of PATTERNS) {
    for (const { 0: text, index: start } of [...remaining.matchAll(pattern)]) {
      const literal = { kind, text, start, end: start + text.length };
      take(kind === 'name' ? withoutOpeningWord(literal, remaining) : literal);
    }
  }
  return literals.sort((a, b) => a.start - b.start);
}

/** What a quoted value would be if it stood bare: "'a.pdf'" is still a file. */
export function innerKind({ kind, text }: Literal): LiteralKind {
  if (kind !== 'quoted') return kind;
  const [inner] = literalsIn(text);
  return inner?.text === text && inner.kind !== 'name' ? inner.kind : kind;
}
