import { stemmer } from 'stemmer';
import { wordSet, wordsOf } from '../../tools/lint/words.ts';
import { memoised } from '../memo.ts';

const GRAMMAR = wordSet(`
  a about also am an and any are as at be been being but by can could d did do does e for from g get had has have
  he her him his how i if in into is it its just ll m me my of on or our please re s she should so some such t
  than that the their them then there these they this those to us use used using ve was we were what when which
  will with would you your`);

const MAX_WORD_LENGTH = 40;

export const isGrammar = (word: string): boolean => GRAMMAR.has(word);

/** British and American spellings share a stem. */
export const stemOf = memoised(50_000, (word) =>
  stemmer(word.slice(0, MAX_WORD_LENGTH).replace(/(?<=\w{3}[iy])s(?=e[sd]?$|ing$|ation)/, 'z')),
);

export const contentWords = (text: string): string[] => wordsOf(text).filter((word) => !isGrammar(word));
export const stemsOf = (text: string): string[] => contentWords(text).map(stemOf);
export const stemSet = (text: string): ReadonlySet<string> => new Set(wordsOf(text).map(stemOf));

/** A pattern that matches any of the space-separated words; `_` stands for a space. */
export const anyOf = (words: string): string =>
  `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

/** Straightens quotation marks without moving any character. */
export const straightened = (text: string): string => text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');

const QUOTATION = /"[^"\n]{1,600}"|`[^`\n]{1,600}`|(?<![\w'])'(?:[^'\n]|(?<=\w)'(?=\w)){1,600}'(?!\w)/g;

export const quotationsIn = (text: string): RegExpExecArray[] => [...straightened(text).matchAll(QUOTATION)];

/** Blanks out what is quoted, keeping positions, so that a pattern sees only the writer's own words. */
export const withQuotesHidden = (text: string): string =>
  straightened(text).replace(QUOTATION, (quoted) => `"${'q'.repeat(quoted.length - 2)}"`);

/** Splits where `boundary` (a global pattern) matches outside quotation marks. The parts are exact quotes. */
export function splitOutsideQuotes(text: string, boundary: RegExp): string[] {
  const cuts = [...withQuotesHidden(text).matchAll(boundary)];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, index) => text.slice(start, cuts[index]?.index).trim()).filter(Boolean);
}

export const BULLET = /^(?:[-*•]|\d+[.)])\s/;

export const splitSentences = (text: string): string[] =>
  splitOutsideQuotes(text, /(?<=[.!?])(?<!\b(?:e\.g|i\.e|vs|Dr|Mrs?|Ms|St)\.|^\d\d?\.)[ \t]+|\n/gm);
