import { expect, test } from 'vitest';
import { loadLabs } from '../content/labs.ts';
import { loadLessons } from '../content/lessons.ts';
import { coreLabsOf, labsOf, timeFor } from './course-path.ts';

const idsOf = (labs) => new Set(labs.map(({ id }) => id));

test.each([
  [[25, 15], '40 min'],
  [[50, 10], '1 h'],
  [[200, 90], '4 h 50 min'],
])('%j minutes read as %s', (lengths, text) => {
  expect(timeFor(lengths.map((minutes) => ({ minutes })))).toBe(text);
});

test('the exam path holds every core lab', () => {
  const examLessons = loadLessons().filter(({ beyond }) => !beyond);
  expect(idsOf(coreLabsOf(examLessons))).toEqual(idsOf(loadLabs().filter(({ core }) => core)));
});

test('every lab is offered by a lesson', () => {
  expect(idsOf(loadLessons().flatMap(labsOf))).toEqual(idsOf(loadLabs()));
});
