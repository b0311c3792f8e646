import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCatalogue } from '../../content/catalogue.ts';
import { historyOf, unitOf } from '../history.ts';
import { matching } from '../practice/filter.ts';
import { latestRunAt } from '../run.ts';
import { answerTo, logOf, START } from '../test-data.ts';
import { planExam } from './plan-exam.ts';
import { submission, timeSpent } from './sheet.ts';

const catalogue = loadCatalogue();
const byId = new Map(catalogue.questions.map((question) => [question.id, question]));
const historyAfter = (events) => historyOf(logOf(events), catalogue);
const plan = (length, events, seed, timeFactor = 1) =>
  planExam({ length, timeFactor }, { catalogue, history: historyAfter(events) }, seed, START);

test('an exam is balanced, in the exam frame, grouped by scenario, and has no two of a family', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(15, 30, 60), fc.string(), (length, seed) => {
      const questions = plan(length, [], seed).questions.map((id) => byId.get(id));
      expect(new Set(questions.map(unitOf)).size).toBe(length);
      expect(questions.every(({ frame }) => frame === 'exam')).toBe(true);
      for (const group of Map.groupBy(questions, ({ task }) => task).values()) {
        expect(group).toHaveLength(length / catalogue.tasks.length);
      }
      const changes = questions.filter(
        ({ scenario }, index) => index === 0 || scenario !== questions[index - 1].scenario,
      );
      expect(changes).toHaveLength(new Set(questions.map(({ scenario }) => scenario)).size);
    }),
  );
});

test('the reserve gives a wholly fresh 30-question exam after everything else has been practised', async () => {
  const practised = matching({}, catalogue, historyAfter([])).map((question) => answerTo(question, true));
  await fc.assert(fc.property(fc.string(), (seed) => plan(30, practised, seed).unseen === 30));
});

test('practice shows a reserve question only once an exam has used it', () => {
  const reserved = catalogue.questions.find(({ reserve }) => reserve);
  expect(matching({}, catalogue, historyAfter([]))).not.toContain(reserved);
  expect(matching({}, catalogue, historyAfter([answerTo(reserved, false)]))).toContain(reserved);
});

test('the deadline gives two minutes a question, and extra time stretches it', () => {
  expect(plan(30, [], 'a').deadline - START).toBe(60 * 60_000);
  expect(plan(30, [], 'a', 1.5).deadline - START).toBe(90 * 60_000);
});

test('the last choice is marked, a blank is wrong, and time adds up over visits', () => {
  const start = plan(15, [], 'run');
  const [first, second] = start.questions;
  const chose = (chosen) => ({ type: 'exam-chosen', run: 'run', question: first, chosen });
  const moved = (position) => ({ type: 'run-moved', run: 'run', position });
  const sitting = [start, chose(['b']), moved(1), moved(0), chose(['a'])];
  const options = [
    { id: 'a', correct: true },
    { id: 'b', correct: false },
  ];
  const ending = submission(latestRunAt('exam', logOf(sitting), catalogue), [
    { id: first, options },
    { id: second, options },
  ]);

  const run = latestRunAt('exam', logOf([...sitting, ...ending]), catalogue);
  expect(run.answers.get(first)).toMatchObject({ chosen: ['a'], correct: true });
  expect(run.answers.get(second)).toMatchObject({ chosen: [], correct: false });
  expect(timeSpent(run)).toEqual([6000, 1000]);
});

test('a retired question drops out of an old run without breaking it', () => {
  const [kept] = catalogue.questions;
  const log = logOf([
    { type: 'run-started', run: 'old', place: 'exam', questions: ['retired', kept.id] },
    { ...answerTo({ id: 'retired' }, true), run: 'old' },
  ]);
  expect(latestRunAt('exam', log, catalogue).questions).toEqual([kept]);
});
