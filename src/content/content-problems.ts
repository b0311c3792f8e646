import { labProblems } from '../../sandbox/labs/read-lab.ts';
import { bankProblems } from './bank-checks/bank-problems.ts';
import { courseProblems } from './course-checks.ts';
import { thinlyTestedPoints, unknownIds } from './id-checks.ts';
import { loadLabs } from './labs.ts';
import { loadQuestionFiles } from './questions.ts';

/** What is wrong with content that fits its schemas. Each message names the file, the field and the repair. */
export const contentProblems = (): string[] => [
  ...unknownIds(),
  ...thinlyTestedPoints(),
  ...bankProblems(loadQuestionFiles()),
  ...courseProblems(),
  ...loadLabs().flatMap((lab) =>
    labProblems(lab).map((problem) => `content/labs/${lab.id}/lab.yaml: ${problem}`),
  ),
];
