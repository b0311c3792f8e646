import type { QuestionFile } from '../question-schema.ts';
import type { ContentFile } from '../read-content.ts';
import { type Problem, problemIf } from './item.ts';
import { contentWords, similarity } from './words.ts';

const NEAR_DUPLICATE = 0.6;

/** Reused ids, and stems that nearly repeat one outside their family. The later of the two is reported. */
export function repeatProblems(files: ContentFile<QuestionFile>[]): (Problem & { path: string })[] {
  const questions = files.flatMap(({ path, data }) =>
    data.questions.map(({ id, stem }) => ({ path, id, words: contentWords(stem) })),
  );
  return questions.flatMap(({ path, id, words }, index) => {
    const earlier = questions.slice(0, index);
    const namesake = earlier.find((other) => other.id === id);
    const twin = earlier.find(
      (other) => other.path !== path && similarity(words, other.words) >= NEAR_DUPLICATE,
    );
    return [
      ...problemIf(
        namesake !== undefined,
        `${id}.id`,
        `It is already used in ${namesake?.path}. Choose another.`,
      ),
      ...problemIf(
        twin !== undefined,
        `${id}.stem`,
        `It nearly repeats ${twin?.id} in ${twin?.path}. Make them one family, or change the situation.`,
      ),
    ].map((problem) => ({ ...problem, path }));
  });
}
