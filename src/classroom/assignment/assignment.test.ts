import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { needsEncoder } from '../../../sandbox/labs/grade.ts';
import { seededRandom } from '../../../sandbox/random.ts';
import { loadLabs } from '../../content/labs.ts';
import { loadLibrary } from '../build-library.ts';
import { loadReady, timesOf } from '../build-ready.ts';
import { assignment, gradeAll, lab, materialsFor, pointsIn, submit } from '../fixtures/course.ts';
import { usesEncoder } from '../scorm/package.ts';
import { learnerCopy, parseAssignment, readAssignment, revisionOf } from './assignment.ts';
import { assignable, drawQuestions, duplicateOf, itemOfLab, withItemMoved, withItems } from './compose.ts';
import { assignmentInLink } from './link.ts';

const frozen = (name) => readFileSync(`src/classroom/fixtures/${name}`, 'utf8');

test('version 1 of the assignment, its link and a submission still read and grade', async () => {
  const read = readAssignment(frozen('assignment-v1.json'), 'The file');
  expect(await assignmentInLink(frozen('link-v1.txt').trim())).toEqual(learnerCopy(read));
  const results = await gradeAll([frozen('submission-v1.json')], { from: await materialsFor(read) });
  expect(pointsIn(results)).toEqual([['Zoë Adams', 9]]);
});

test.each([
  [{ ...assignment, version: 2 }, 'newer version'],
  [submit('Ada', '1'), 'is a submission, not an assignment'],
  [[1, 2], 'is not an assignment'],
  [{ ...assignment, passMark: 120 }, 'damaged at passMark'],
  [{ ...assignment, id: '../x' }, 'damaged at id'],
  [{ ...assignment, items: [{ kind: 'lab', id: '../site', points: 1 }] }, 'damaged at items.0.id'],
  [{ ...assignment, items: [{ kind: 'question', id: 'one', points: -1 }] }, 'damaged at items.0.points'],
  [{ ...assignment, items: [...assignment.items, assignment.items[0]] }, 'listed twice'],
])('a bad assignment is refused with its cause (%#)', (value, cause) => {
  expect(() => parseAssignment(value, 'The file')).toThrow(cause);
});

test('a time of editing may carry an offset', () => {
  const editedAt = '2027-03-01T14:30:00+05:30';
  expect(parseAssignment({ ...assignment, editedAt }, 'The file').editedAt).toBe(editedAt);
});

test('a link that was cut short says so', async () => {
  await expect(assignmentInLink(frozen('link-v1.txt').slice(0, 200))).rejects.toThrow('cut short');
});

test('the learners’ copy lacks what does not show, and is the same revision', () => {
  const strict = { ...assignment, shows: { hints: false, solutions: false, feedback: true } };
  expect(JSON.stringify(learnerCopy(strict))).not.toMatch(/"solution"|Look at tool_choice/);
  expect(revisionOf(learnerCopy(strict))).toBe(revisionOf(assignment));
  expect(learnerCopy({ ...strict, shows: { hints: true, solutions: true, feedback: true } }).items).toEqual(
    assignment.items,
  );
});

test('the revision follows the graded work alone', () => {
  const withLab = (changes) =>
    revisionOf({ ...assignment, items: withItems(assignment.items, [itemOfLab({ ...lab, ...changes })]) });
  expect(revisionOf({ ...assignment, title: 'New', items: withItemMoved(assignment.items, 3, 0) })).toBe(
    revisionOf(assignment),
  );
  expect(withLab({ brief: 'Reworded.' })).toBe(revisionOf(assignment));
  expect(withLab({ checks: lab.checks.slice(1) })).not.toBe(revisionOf(assignment));
});

test('a duplicate is another assignment', () => {
  expect(duplicateOf(assignment, 'other', new Date())).toMatchObject({
    id: 'other',
    title: 'Copy of Week 1',
    items: assignment.items,
  });
});

describe('with the real course', () => {
  const library = loadLibrary();
  const summaryOf = ({ id }) => library.questions.find((question) => question.id === id);

  test('the reserve cannot be picked', () => {
    expect(assignable(library, 'question').map(summaryOf)).toEqual(
      library.questions.filter(({ reserve }) => !reserve),
    );
  });

  test('a draw is even, open, in the exam’s frame and free of siblings, even when added to', async () => {
    const tasks = fc.subarray(
      library.tasks.map(({ id }) => id),
      { minLength: 1 },
    );
    await fc.assert(
      fc.property(tasks, fc.integer(), (chosen, seed) => {
        const request = { tasks: chosen, count: 2 * chosen.length, withToday: false };
        const first = drawQuestions(library, [], request, seededRandom(seed));
        const drawn = [...first, ...drawQuestions(library, first, request, seededRandom(seed))].map(
          summaryOf,
        );
        expect(drawn.map(({ task }) => task).sort()).toEqual(chosen.flatMap((task) => Array(4).fill(task)));
        expect(drawn.filter(({ reserve, frame }) => reserve || frame !== 'exam')).toEqual([]);
        expect(new Set(drawn.map(({ id, family }) => family ?? id)).size).toBe(drawn.length);
      }),
      { numRuns: 30 },
    );
  });

  test('the ready assignments fill the time that they claim', () => {
    const ends = loadReady().map(({ id, blocks }) => [id, timesOf(blocks).at(-1)]);
    expect(Object.fromEntries(ends)).toMatchObject({ workshop: '1:18 to 1:30', 'half-day': '3:20 to 3:30' });
  });

  test('a package holds the encoder for every lab whose checks need it', () => {
    expect(loadLabs().filter((shipped) => needsEncoder(shipped) && !usesEncoder(shipped))).toEqual([]);
  });
});
