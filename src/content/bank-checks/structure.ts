import type { QuestionFile } from '../question-schema.ts';
import { type Item, isSingleAnswer, type Problem, problemIf } from './item.ts';

/** As on the exam, so that a blind guess is worth no more here than there. */
const OPTION_COUNT = { singleAnswer: 4, multipleResponse: 5 };
const COUNT_WORDS = ['one', 'two', 'three', 'four', 'five'];

function keyProblems({ key, options, stem }: Item): Problem[] {
  const ids = Object.keys(options);
  const expected = key.length > 1 ? `Select ${COUNT_WORDS[key.length - 1]}.` : undefined;
  const stated = stem.trim().match(/Select \w+\.$/)?.[0];
  return [
    ...key.flatMap((id) =>
      problemIf(!ids.includes(id), 'key', `"${id}" is not an option. Use an option's id.`),
    ),
    ...problemIf(new Set(key).size < key.length, 'key', 'An id is repeated. List each once.'),
    ...problemIf(
      ids.every((id) => key.includes(id)),
      'key',
      'Every option is correct. Add a distractor.',
    ),
    ...problemIf(
      stated !== expected,
      'stem',
      expected
        ? `The key has ${key.length} options. End the stem with "${expected}"`
        : `The key has one option. Remove "${stated}" or add to the key.`,
    ),
  ];
}

function explanationProblems({ options, why }: Item): Problem[] {
  const ids = Object.keys(options);
  const explanations = new Map(Object.entries(why));
  return [
    ...ids.flatMap((id) =>
      problemIf(
        !explanations.get(id)?.trim(),
        `why.${id}`,
        'It is missing. Say why this option wins or loses.',
      ),
    ),
    ...Object.keys(why).flatMap((id) =>
      problemIf(!ids.includes(id), `why.${id}`, 'There is no such option. Correct the id or remove it.'),
    ),
  ];
}

/** Faults that would stop a question from being marked or explained. */
export const answerProblems = (item: Item): Problem[] => [...keyProblems(item), ...explanationProblems(item)];

export function repeatedOptionProblems({ options }: QuestionFile): Problem[] {
  const texts = Object.values(options).map((text) => text.trim().toLowerCase());
  return Object.keys(options).flatMap((id, index) =>
    problemIf(
      texts.slice(0, index).some((text) => text === texts[index]),
      `options.${id}`,
      'It repeats another option. Reword or remove it.',
    ),
  );
}

export function familyProblems({ questions }: QuestionFile): Problem[] {
  if (questions.length === 1) return [];
  const keys = questions.map(({ key }) => key.toSorted().join());
  return questions.flatMap(({ id, pivot, frame, key }, index) => [
    ...problemIf(!pivot?.trim(), `${id}.pivot`, 'It is missing. State the fact that decides this key.'),
    ...problemIf(
      keys.slice(0, index).some((earlier) => earlier === keys[index]),
      `${id}.key`,
      'A sibling has the same key. Change the situation so that the key moves.',
    ),
    ...problemIf(
      key.length === 1 && !questions.every(isSingleAnswer),
      `${id}.key`,
      'A family cannot mix single-answer and multiple-response questions. Move this one to its own file.',
    ),
    ...problemIf(
      frame !== questions[0]?.frame,
      `${id}.frame`,
      'A family shares its options, so it cannot mix frames. Move this question to its own file.',
    ),
  ]);
}

export function optionCountProblems({ options, questions }: QuestionFile): Problem[] {
  const count = Object.keys(options).length;
  const needed = questions.every(isSingleAnswer) ? OPTION_COUNT.singleAnswer : OPTION_COUNT.multipleResponse;
  return problemIf(count !== needed, 'options', `There are ${count}. Write exactly ${needed}.`);
}
