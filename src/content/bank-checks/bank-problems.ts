import type { QuestionFile } from '../question-schema.ts';
import type { ContentFile } from '../read-content.ts';
import { balanceProblems } from './balance.ts';
import { itemsOf, type Problem } from './item.ts';
import { repeatProblems } from './repeats.ts';
import { answerProblems, familyProblems, optionCountProblems, repeatedOptionProblems } from './structure.ts';
import { echoProblems, optionTellProblems } from './tells.ts';
import { optionWordingProblems, questionWordingProblems } from './wording.ts';

const FILE_CHECKS = [
  optionCountProblems,
  repeatedOptionProblems,
  familyProblems,
  optionWordingProblems,
  optionTellProblems,
];
const QUESTION_CHECKS = [answerProblems, questionWordingProblems, echoProblems];

function fileProblems(file: QuestionFile): Problem[] {
  return [
    ...FILE_CHECKS.flatMap((check) => check(file)),
    ...itemsOf(file).flatMap((item) =>
      QUESTION_CHECKS.flatMap((check) => check(item)).map((problem) => ({
        ...problem,
        field: `${item.id}.${problem.field}`,
      })),
    ),
  ];
}

/** Everything that makes a question unfair or guessable, each as "file: field: fault and repair". */
export function bankProblems(files: ContentFile<QuestionFile>[]): string[] {
  const inFiles = files.flatMap(({ path, data }) =>
    fileProblems(data).map((problem) => ({ ...problem, path })),
  );
  const inBank = balanceProblems(files.map(({ data }) => data)).map((problem) => ({
    ...problem,
    path: 'content/questions',
  }));
  return [...inFiles, ...repeatProblems(files), ...inBank].map(
    ({ path, field, message }) => `${path}: ${field}: ${message}`,
  );
}
