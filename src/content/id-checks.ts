import { loadExam, loadPointIds } from './exam.ts';
import { loadFacts } from './facts.ts';
import { loadLabs } from './labs.ts';
import { loadLessons } from './lessons.ts';
import { loadAllPresets } from './presets.ts';
import { loadQuestionFiles, loadQuestions, loadScenarios } from './questions.ts';

const QUESTIONS_PER_POINT = 3;

const idsOf = (items: { id: string }[]): string[] => items.map(({ id }) => id);

/** Finds ids in questions, scenarios and labs that name nothing. */
export function unknownIds(): string[] {
  const known = {
    'a point in content/exam.yaml': loadPointIds(),
    'a scenario in content/exam.yaml': idsOf(loadExam().scenarios),
    'a file in content/scenarios/': idsOf(loadScenarios()),
    'a fact in content/facts/': idsOf(loadFacts()),
    'a lab in content/labs/': idsOf(loadLabs()),
    'a preset in content/presets/': idsOf(loadAllPresets()),
    'a lesson or lesson#section in content/lessons/': loadLessons().flatMap(({ slug, sections }) => [
      slug,
      ...sections.map(({ id }) => `${slug}#${id}`),
    ]),
  };
  const unknown = (field: string, values: (string | undefined)[], wanted: keyof typeof known): string[] =>
    values
      .filter((value) => value !== undefined && !known[wanted].includes(value))
      .map((value) => `${field}: "${value}" does not exist. Name ${wanted}.`);

  return [
    ...loadQuestionFiles().flatMap(({ path, data }) =>
      data.questions.flatMap(({ id, points, scenario, facts, lab, preset, lesson }) => [
        ...unknown(`${path}, ${id}.points`, points, 'a point in content/exam.yaml'),
        ...unknown(`${path}, ${id}.scenario`, [scenario], 'a file in content/scenarios/'),
        ...unknown(`${path}, ${id}.facts`, facts, 'a fact in content/facts/'),
        ...unknown(`${path}, ${id}.lab`, [lab], 'a lab in content/labs/'),
        ...unknown(`${path}, ${id}.preset`, [preset], 'a preset in content/presets/'),
        ...unknown(`${path}, ${id}.lesson`, [lesson], 'a lesson or lesson#section in content/lessons/'),
      ]),
    ),
    ...loadScenarios().flatMap(({ id, kind }) =>
      unknown(`content/scenarios/${id}.yaml, kind`, [kind], 'a scenario in content/exam.yaml'),
    ),
    ...loadLabs().flatMap(({ id, points, lesson, checks }) => [
      ...unknown(`content/labs/${id}/lab.yaml, points`, points, 'a point in content/exam.yaml'),
      ...unknown(
        `content/labs/${id}/lab.yaml, lesson`,
        [lesson, ...checks.map((check) => check.lesson)],
        'a lesson or lesson#section in content/lessons/',
      ),
    ]),
  ];
}

export const thinlyTestedPoints = (): string[] =>
  loadPointIds()
    .filter(
      (point) => loadQuestions().filter(({ points }) => points.includes(point)).length < QUESTIONS_PER_POINT,
    )
    .map(
      (point) =>
        `content/questions/: point ${point} needs at least ${QUESTIONS_PER_POINT} questions. Add some that list it under "points".`,
    );
