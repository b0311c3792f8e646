import { expect, test } from 'vitest';
import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import { loadCatalogue } from '../../content/catalogue.ts';
import { historyOf } from '../history.ts';
import { answerTo, logOf } from '../test-data.ts';
import { readinessOf } from './readiness.ts';

const catalogue = loadCatalogue();
const examQuestions = catalogue.questions.filter(({ frame }) => frame === 'exam');
const estimateFrom = (events) => readinessOf(catalogue, historyOf(logOf(events), catalogue)).estimate;

test('the 90% interval holds a simulated learner’s true ability about 90% of the time', () => {
  const random = seededRandom('learners');
  const held = [];
  while (held.length < 1500) {
    const overall = 0.45 + random() * 0.4;
    const ability = new Map(catalogue.tasks.map(({ id }) => [id, overall + (random() - 0.5) * 0.25]));
    const truth = [...ability.values()].reduce((sum, share) => sum + share) / ability.size;
    const met = shuffled(examQuestions, random).slice(0, 20 + Math.floor(random() * 120));
    const estimate = estimateFrom(
      met.map((question) => answerTo(question, random() < ability.get(question.task))),
    );
    if (estimate) held.push(estimate.low <= truth && truth <= estimate.high);
  }
  const coverage = held.filter(Boolean).length / held.length;
  expect(coverage).toBeGreaterThan(0.87);
  expect(coverage).toBeLessThan(0.93);
});

test('repeating questions and answering their siblings leaves the estimate alone', () => {
  const random = seededRandom('repeats');
  const first = examQuestions.map((question) => answerTo(question, random() < 0.5));
  const again = examQuestions.map((question) => answerTo(question, true));
  expect(estimateFrom(first)).toBeDefined();
  expect(estimateFrom([...first, ...again])).toEqual(estimateFrom(first));
});

test('one task statement, however well known, is too little evidence', () => {
  const oneTask = examQuestions.filter(({ task }) => task === catalogue.tasks[0].id);
  expect(estimateFrom(oneTask.map((question) => answerTo(question, true)))).toBeUndefined();
});

test('answers given after reading a blank exam’s report are no evidence', () => {
  const blanks = examQuestions.map((question) => ({ ...answerTo(question, false), chosen: [] }));
  expect(
    estimateFrom([...blanks, ...examQuestions.map((question) => answerTo(question, true))]),
  ).toBeUndefined();
});
