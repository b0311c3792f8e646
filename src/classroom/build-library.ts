import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };
import { loadCatalogue } from '../content/catalogue.ts';
import { loadLabCards } from '../content/lab-cards.ts';
import { loadLabs } from '../content/labs.ts';
import { loadLessons } from '../content/lessons.ts';
import { loadQuestions, loadScenarios, type Question } from '../content/questions.ts';
import { cached } from '../content/read-content.ts';
import { keyOf } from '../study/question/mark.ts';
import type { Library, Listing } from './assignment/library.ts';
import { listingOfLab } from './assignment/materials.ts';
import { answerStamp, stampOf } from './assignment/stamps.ts';

const OPENING = /^.{0,110}(?=\s|$)/;

/** The package's version alone would miss a change of the mock's weights between releases. */
function engineVersion(): string {
  const sources = globSync(['sandbox/**/*.{ts,json}', 'src/encoder/model.ts'], {
    exclude: ['**/*.test.ts', '**/fixtures'],
  });
  const texts = sources.map((path) => readFileSync(path, 'utf8'));
  return `${manifest.version}+${hash('sha256', texts.sort().join('')).slice(0, 8)}`;
}

function openingOf(stem: string): string {
  const plain = stem
    .replace(/```.*?```|^\|[^\n]*/gms, '')
    .replace(/`|\*\*/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  const opening = OPENING.exec(plain)?.[0] ?? '';
  return opening === plain ? plain : `${opening.replace(/[.,;:]$/, '')}…`;
}

/** The stamp covers what a learner reads and what is right, so a better explanation is the same question. */
function listingOfQuestion({ id, task, stem, options, scenario }: Question, minutes: number): Listing {
  const setting = loadScenarios().find((other) => other.id === scenario);
  return {
    kind: 'question',
    id,
    title: openingOf(stem),
    summary: setting?.title ?? '',
    task,
    minutes,
    stamp: stampOf([setting?.text, stem, options.map((option) => [option.id, option.text, option.correct])]),
    keyStamp: answerStamp(id, keyOf(options)),
  };
}

export const loadLibrary = cached((): Library => {
  const { tasks, questions, minutesPerQuestion } = loadCatalogue();
  const lessons = loadLessons().map(
    ({ slug, title, summary, task, minutes }): Listing => ({
      kind: 'lesson',
      id: slug,
      title,
      summary,
      task,
      minutes,
      stamp: '',
    }),
  );
  const labs = loadLabCards().flatMap(({ id }) => loadLabs().filter((lab) => lab.id === id));
  return {
    engine: engineVersion(),
    tasks: tasks.map(({ id, title }) => ({ id, title })),
    listings: [
      ...lessons,
      ...labs.map(listingOfLab),
      ...loadQuestions().map((question) => listingOfQuestion(question, minutesPerQuestion)),
    ],
    questions,
  };
});
