import { expect, test } from 'vitest';
import { itemOfLab, withItems } from '../assignment/compose.ts';
import {
  assignment,
  bank,
  bytes,
  lab,
  labEntry,
  materials,
  materialsFor,
  perfect,
  question,
  submit,
  workOf,
} from '../fixtures/course.ts';
import { ownScore, statusOf } from './progress.ts';
import { scoreOfPoints } from './score.ts';
import { handInStamp, readSubmission, submissionOf, workFrom } from './submission.ts';
import { entryOf, parseWork, withEntry, withLabResult } from './work.ts';

const [, labPart, one] = materials.parts;
const statuses = (work, from = materials, feedback = true) =>
  from.parts.map((part) => statusOf(work, part, feedback).text);
const attempt = (work, edits, score, keeps = 'best') =>
  withLabResult(
    withEntry(work, labPart, labEntry(edits, { lastAttempt: { edits, pending: false } })),
    labPart,
    { score, passed: score === 1 },
    keeps,
  );
const finished = attempt(
  workOf({
    primer: { isRead: true },
    one: { chosen: ['a'], isLocked: true },
    two: { chosen: ['a', 'b'], isLocked: true },
  }),
  lab.solution,
  1,
);

test('the checklist gives verdicts only where feedback shows', () => {
  expect(statuses(workOf({ two: { chosen: ['b'] } }))).toEqual(['To do', 'To do', 'To do', 'Started']);
  expect(statuses(finished)).toEqual(['Read', 'Passed', 'Right', 'Wrong']);
  expect(statuses(finished, materials, false)).toEqual(['Read', 'Recorded', 'Answered', 'Answered']);
});

test('the running score does not give away an answer that can still change', () => {
  expect(ownScore(materials, workOf(perfect), true).points).toBe(0);
  expect(ownScore(materials, workOf(perfect), false).points).toBe(2);
});

test('the best checked repair stands, or the last where nothing is said; the starter is none', () => {
  expect(entryOf(attempt(finished, { system: '' }, 0), labPart)).toMatchObject({
    checked: lab.solution,
    result: { score: 1 },
  });
  expect(entryOf(attempt(finished, { system: '' }, 0, 'last'), labPart).checked).toEqual({ system: '' });
  expect(entryOf(attempt(workOf({}), {}, 0.25), labPart).result).toBeUndefined();
});

test('an edited assignment keeps unchanged work, and reopens changed parts with nothing lost', async () => {
  const items = withItems(assignment.items, [
    itemOfLab({ ...lab, checks: lab.checks.slice(0, 1) }),
  ]).toReversed();
  const edited = await materialsFor({ items }, [bank[0], question('two', ['d'])]);
  expect(statuses(finished, edited)).toEqual(['Changed: look again', 'Right', 'Changed: look again', 'Read']);
  expect(entryOf(finished, edited.parts[0])).toMatchObject({ chosen: ['a', 'b'] });
  expect(entryOf(finished, edited.parts[0]).isLocked).toBeUndefined();
  expect(entryOf(finished, edited.parts[2]).lab).toMatchObject({
    edits: lab.solution,
    lastAttempt: undefined,
  });
});

test('a submission is small, holds no score, and can be carried on from', () => {
  const text = JSON.stringify(
    submissionOf(materials, { ...finished, learner: { name: ' Ada ', id: '007' } }, new Date()),
  );
  expect(text).not.toMatch(/"(score|result|points)"/);
  expect(text.length).toBeLessThan(1000);
  const restored = parseWork(workFrom(readSubmission(bytes(`\ufeff${text}\r\n`), assignment)));
  expect([restored.learner, entryOf(restored, labPart).lab.edits]).toEqual([
    { name: 'Ada', id: '007' },
    lab.solution,
  ]);
});

test('work counts as changed since handing in only when an answer has', () => {
  const stamp = handInStamp(materials, finished);
  expect(handInStamp(materials, parseWork(structuredClone(finished)))).toBe(stamp);
  expect(handInStamp(materials, withEntry(finished, one, { chosen: ['b'] }))).not.toBe(stamp);
});

test('a nameless submission is refused', () => {
  expect(() => readSubmission(bytes(submit(' ', '1')), assignment)).toThrow('learner.name: It is empty');
});

test('a score exactly on the pass mark passes, whatever floating point makes of it', () => {
  expect(scoreOfPoints(0.1 + 0.7 + 6.2, 10, 70).passed).toBe(true);
  expect(scoreOfPoints(5.7, 10, 57).passed).toBe(true);
  expect(scoreOfPoints(6.99, 10, 70).passed).toBe(false);
});
