import { isLatinScript, wordSet, wordsOf } from '../../tools/lint/words.ts';
import { largest } from '../maths.ts';
import { stemsOf, withQuotesHidden } from './words.ts';

const LABELLED = /^\W*(?:key ?words?|tags|search terms|related terms|synonyms)\s?:/i;
const LISTS_RESULTS = /^(?:it )?(?:returns|includes|extracts|accepts|supports) \w/i;
const CONNECTIVES = wordSet('a an the of to for in on by at as and or its is it');
const LONGEST_HONEST_LIST = 11;

function repeatsAWord(sentence: string): boolean {
  const counts = new Map<string, number>();
  for (const stem of stemsOf(sentence)) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const most = largest([...counts.values()]);
  return most >= 3 && most / wordsOf(sentence).length > 0.3;
}

/** Whether a sentence piles up search terms instead of saying what the tool does. */
export function isKeywordList(original: string): boolean {
  const sentence = withQuotesHidden(original).replace(/https?:\S+/g, 'link');
  const words = wordsOf(sentence);
  const items = sentence.split(/[,;|/]/).filter((item) => item.trim()).length;
  if (LABELLED.test(sentence)) return true;
  if (sentence.includes('"') || !isLatinScript(sentence)) return false;
  if (repeatsAWord(sentence)) return true;
  if (items > 1 && LISTS_RESULTS.test(sentence)) return false;
  if (items > LONGEST_HONEST_LIST) return words.length / items < 2.5;
  if (words.length < (items > 3 ? 4 : 6) || /^[^,]{12,}\(.*\)/.test(sentence)) return false;
  if (words.filter((word) => CONNECTIVES.has(word)).length / words.length > 0.08) return false;
  const opensLikeASentence = /^\W*[A-Z][a-z]+ \w/.test(sentence);
  return !opensLikeASentence || (items === 1 ? words.length > 8 : items > 6);
}

/** "Refund. Return. Money back. Cancel." is a list too, and its terms are too short to be read one by one. */
export function withoutLoneTerms(sentences: string[]): string[] {
  const isTerm = (sentence: string): boolean => /^\p{L}+(?: \p{L}+)?\.?$/u.test(sentence);
  const terms = sentences.filter(isTerm);
  return terms.length < 4 ? sentences : sentences.filter((sentence) => !isTerm(sentence));
}
