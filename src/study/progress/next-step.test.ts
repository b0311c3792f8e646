import { expect, test } from 'vitest';
import { loadCatalogue } from '../../content/catalogue.ts';
import { historyOf } from '../history.ts';
import { DAY } from '../review/exam-date.ts';
import { answerTo, logOf, START } from '../test-data.ts';
import { nextStep, paceAdvice } from './next-step.ts';
import { personalPath } from './path.ts';

const catalogue = loadCatalogue();
const studyOf = (newEvents) => {
  const events = logOf(newEvents);
  return { events, catalogue, history: historyOf(events, catalogue) };
};

test('a newcomer is sent to the diagnostic, and an open exam comes before everything', () => {
  expect(nextStep(studyOf([]), 0, START).href).toBe('/practice/diagnostic/');
  const sitting = studyOf([{ type: 'run-started', run: 'r', place: 'exam', questions: [] }]);
  expect(nextStep(sitting, 5, START).href).toBe('/exam/');
});

test('review opens a new day, but does not interrupt the path', () => {
  const study = studyOf([answerTo(catalogue.questions[0], false)]);
  expect(nextStep(study, 1, START).href).toMatch(/^\/learn\//);
  expect(nextStep(study, 1, START + DAY).href).toBe('/review/');
});

test('the diagnostic puts the weakest task statement first, after the primer', () => {
  const weak = catalogue.tasks.at(-1).id;
  const asked = catalogue.tasks.map(({ id }) => catalogue.questions.find(({ task }) => task === id));
  const study = studyOf([
    { type: 'run-started', run: 'r', place: 'diagnostic', questions: asked.map(({ id }) => id) },
    ...asked.map((question) => ({ ...answerTo(question, question.task !== weak), run: 'r' })),
    { type: 'run-finished', run: 'r' },
  ]);
  const tasks = [...new Set(personalPath(study).map(({ task }) => task))];
  expect(tasks.slice(0, 2)).toEqual([undefined, weak]);
});

test('an exam date gives a daily pace', () => {
  const noon = new Date('2027-01-04T12:00').getTime();
  expect(paceAdvice(studyOf([]), noon)).toBeUndefined();
  expect(paceAdvice(studyOf([{ type: 'exam-date', date: '2027-01-14' }]), noon)).toMatch(
    /^10 days to your exam\. \d+ minutes a day/,
  );
});

test('a mock exam is due in the last days, even after an abandoned one, but not on the day itself', () => {
  const study = studyOf([
    { type: 'lesson-read', lesson: catalogue.lessons[0].slug },
    { type: 'exam-date', date: '2027-01-06' },
    { type: 'run-started', run: 'r', place: 'exam', questions: [catalogue.questions[0].id] },
    { type: 'run-finished', run: 'r' },
  ]);
  const on = (date) => nextStep(study, 0, new Date(`${date}T08:00`).getTime()).href;
  expect(on('2027-01-05')).toBe('/exam/');
  expect(on('2027-01-06')).toBe('/reference/cheat-sheet/');
});
