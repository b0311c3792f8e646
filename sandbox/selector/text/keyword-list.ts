import { wordsOf } from '../../tools/lint/words.ts';
import { largest } from '../maths.ts';
import { isGrammar, stemsOf, withQuotesHidden } from './words.ts';

const LABELLED = /^\W*(?:key ?words?|tags|search terms|related terms|synonyms)\s?:/i;
const LISTS_RESULTS = /^(?:it )?(?:returns?|includes?|extracts?|accepts?|supports?)\b[^,]/i;
const LONGEST_HONEST_LIST = 11;

function repeatsAWord(sentence: string): boolean {
  const stems = stemsOf(sentence);
  const counts = new Map<string, number>();
  for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + 1);
  const most = largest([...counts.values()]);
  return most >= 3 && most / wordsOf(sentence).length > 0.3;
}

/** Whether a sentence piles up search terms instead of saying what the tool does. */
export function isKeywordList(original: string): boolean {
  const sentence = withQuotesHidden(original).replace(/https?:\S+/g, 'link');
  const words = wordsOf(sentence);
  const items = sentence.split(/[,;|/]/).filter((item) => item.trim());
  if (LABELLED.test(sentence)) return true;
  if (sentence.includes('"') || /[^\P{L}\p{Script=Latin}]/u.test(sentence)) return false;
  if (repeatsAWord(sentence)) return true;
  if (items.length > 1 && LISTS_RESULTS.test(sentence) && words.some(isGrammar)) return false;
  if (/^[^,]{12,}\(.*\)/.test(sentence) && items.length <= LONGEST_HONEST_LIST) return false;
  if (items.length > LONGEST_HONEST_LIST) return words.length / items.length < 2.5;
  if (words.length < (items.length > 3 ? 4 : 6) || words.filter(isGrammar).length / words.length > 0.08)
    return false;
  const opensLikeASentence = /^\W*[A-Z][a-z]+ \w/.test(sentence);
  return !opensLikeASentence || (items.length === 1 ? words.length > 8 : items.length > 6);
}
