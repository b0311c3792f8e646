import { expect, test } from 'vitest';
import { loadLessons } from '../content/lessons.ts';
import { loadQuestions } from '../content/questions.ts';
import { checkQuestions } from './check-questions.ts';

const lesson = { slug: 'intro', beyond: false };
const question = (id, more) => ({
  id,
  lesson: 'intro#a',
  frame: 'exam',
  recall: false,
  difficulty: 1,
  options: [{ id: 'a', correct: true }],
  ...more,
});
const pick = (bank, from = lesson) => checkQuestions(from, bank).map(({ id }) => id);

test('leaves out reserved questions and those of other lessons', () => {
  const bank = [
    question('held', { reserve: true }),
    question('other', { lesson: 'intro-2#a' }),
    question('ok'),
  ];
  expect(pick(bank)).toEqual(['ok']);
});

test('asks about today’s product only beyond the exam, or for want of exam questions', () => {
  const bank = [question('today', { frame: 'today' }), question('a'), question('b')];
  expect(pick(bank)).toEqual(['a', 'b']);
  expect(pick(bank, { ...lesson, beyond: true })).toContain('today');
  expect(pick(bank.slice(0, 2))).toContain('today');
});

test('takes one of a family, and reaches other sections before repeating one', () => {
  const bank = [
    question('a1', { family: 'f' }),
    question('a2', { family: 'f' }),
    question('a3'),
    question('a4'),
    question('b', { lesson: 'intro#b', difficulty: 3 }),
  ];
  expect(pick(bank)).toEqual(['a1', 'a3', 'b']);
});

test('every lesson ends with at least two questions', () => {
  const short = loadLessons().filter((each) => checkQuestions(each, loadQuestions()).length < 2);
  expect(short.map(({ slug }) => slug)).toEqual([]);
});

test('a multiple-response question comes last', () => {
  const options = ['a', 'b'].map((id) => ({ id, correct: true }));
  expect(pick([question('multiple', { options }), question('hard', { difficulty: 3 })])).toEqual([
    'hard',
    'multiple',
  ]);
});
