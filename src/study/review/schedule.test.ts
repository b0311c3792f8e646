import { expect, test } from 'vitest';
import { loadCatalogue } from '../../content/catalogue.ts';
import { historyOf } from '../history.ts';
import { answerTo, logOf, START } from '../test-data.ts';
import { DAY, examTime } from './exam-date.ts';
import { reviewSchedule } from './schedule.ts';

const catalogue = loadCatalogue();
const families = [
  ...Map.groupBy(
    catalogue.questions.filter(({ family, frame }) => family && frame === 'exam'),
    ({ family }) => family,
  ).values(),
].filter((members) => members.length > 1);
const scheduleOf = (log) => reviewSchedule(catalogue, historyOf(log, catalogue));
const rightOnDays = (days) =>
  logOf(days.map(() => answerTo(families[0][0], true))).map((event, index) => ({
    ...event,
    at: START + days[index] * DAY,
  }));

test('confident mistakes come first, then misses, each through a sibling', async () => {
  const [right, missed, confident] = families;
  const items = await scheduleOf(
    logOf([answerTo(right[0], true), answerTo(missed[0], false), answerTo(confident[0], false, true)]),
  );
  expect(items.map(({ question, reason }) => [question, reason])).toEqual([
    [confident[1].id, 'confident mistake'],
    [missed[1].id, 'missed'],
    [right[1].id, 'scheduled'],
  ]);
});

test('the gap grows with each right answer', async () => {
  const [once] = await scheduleOf(rightOnDays([0]));
  const [thrice] = await scheduleOf(rightOnDays([0, 4, 15]));
  expect(once.due - START).toBeGreaterThanOrEqual(DAY);
  expect(thrice.due - (START + 15 * DAY)).toBeGreaterThan(once.due - START);
});

test('an exam date pulls a far review in front of it', async () => {
  const date = '2027-01-26';
  const [item] = await scheduleOf([
    ...rightOnDays([0, 4, 15]),
    { id: 'date', at: START, type: 'exam-date', date },
  ]);
  expect(item.due).toBe(examTime(date) - 3 * DAY);
});
