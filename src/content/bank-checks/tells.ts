import type { QuestionFile } from '../question-schema.ts';
import {
  distractorTexts,
  type Item,
  isSingleAnswer,
  itemsOf,
  keyTexts,
  type Problem,
  problemIf,
} from './item.ts';
import { contentWords, ownProse, sharedWords } from './words.ts';

const MAX_LENGTH_RATIO = 1.5;
/** Among options of a word or two, a large ratio is too few characters to notice. */
const NOTICEABLE_CHARACTERS = 12;
const NOTICEABLE_ECHOES = 3;

const ABSOLUTE = /\b(always|never|guaranteed|completely|entirely)\b/i;
const HEDGE = /\b(usually|generally|typically|often|probably|where appropriate|as needed)\b/i;

const meanLength = (texts: string[]): number => texts.join('').length / texts.length;
const anyHas = (texts: string[], pattern: RegExp): boolean =>
  texts.some((text) => pattern.test(ownProse(text)));

function hasLongKey(item: Item): boolean {
  const key = meanLength(keyTexts(item));
  const distractor = meanLength(distractorTexts(item));
  return key > distractor * MAX_LENGTH_RATIO && key - distractor > NOTICEABLE_CHARACTERS;
}

const OPTION_TELLS: { shows: (item: Item) => boolean; message: string }[] = [
  {
    shows: hasLongKey,
    message: `The key is over ${MAX_LENGTH_RATIO} times as long as the mean distractor. Even out the lengths.`,
  },
  {
    shows: (item) => anyHas(distractorTexts(item), ABSOLUTE) && !anyHas(keyTexts(item), ABSOLUTE),
    message: 'An absolute such as "always" appears only in distractors. Remove it.',
  },
  {
    shows: (item) => anyHas(keyTexts(item), HEDGE) && !anyHas(distractorTexts(item), HEDGE),
    message: 'A hedge such as "usually" appears only in the key. Remove it.',
  },
];

/** Clues in the options alone. In a family, a clue matters only if it helps with most of the members. */
export function optionTellProblems(file: QuestionFile): Problem[] {
  const items = itemsOf(file);
  return OPTION_TELLS.flatMap(({ shows, message }) =>
    problemIf(items.filter(shows).length > items.length / 2, 'options', message),
  );
}

/** Flags a key that repeats several words of the stem which no distractor uses, when none does likewise. */
export function echoProblems(item: Item): Problem[] {
  if (!isSingleAnswer(item)) return [];
  const stem = contentWords(item.stem);
  const texts = Object.values(item.options);
  const ownEchoes = (text: string): string[] => {
    const elsewhere = contentWords(texts.filter((other) => other !== text).join(' '));
    return sharedWords(contentWords(text), stem).filter((word) => !elsewhere.has(word));
  };
  const echoes = keyTexts(item).flatMap(ownEchoes);
  const rival = Math.max(0, ...distractorTexts(item).map((text) => ownEchoes(text).length));
  return problemIf(
    echoes.length - rival >= NOTICEABLE_ECHOES,
    'stem',
    `Only the key repeats its words ${echoes.join(', ')}. Reword it, or use them in a distractor too.`,
  );
}
