import { expect, test } from 'vitest';
import { drillIds, drillQuestion } from './drills.ts';

test.for(drillIds)('%s gives ten different situations in a row, and the same ones again', async (id) => {
  const questions = await Promise.all(Array.from({ length: 10 }, (_, index) => drillQuestion(id, index + 1)));
  expect(new Set(questions.map(({ stem }) => stem)).size).toBe(10);
  expect(await drillQuestion(id, 7)).toEqual(questions[6]);
});
