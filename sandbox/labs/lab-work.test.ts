import { expect, test } from 'vitest';
import { editsOf } from './edits.ts';
import frozen from './fixtures/lab-work-v1.json' with { type: 'json' };
import { find, libraryLab, renew } from './fixtures/library-lab.ts';
import { pointsOf, verdictOf } from './grade-wording.ts';
import { diagnosisMark, noWork, parseLabWork, withAttempt, workspaceOf } from './lab-work.ts';

const lab = libraryLab({ editable: ['tools.0.description', 'tools.1.description'] });

test('work saved by version 1 is still read in full', () => {
  const work = parseLabWork(frozen, 'The work');
  expect(work).toEqual(frozen);
  expect(workspaceOf(lab, work.edits).tools.map((tool) => tool.description)).toEqual([
    'Finds a book by its title.',
    undefined,
  ]);
  expect(diagnosisMark(lab, work)).toBe(1);
});

test('refuses newer or damaged work, with the cause', () => {
  expect(() => parseLabWork({ version: 2 }, 'The work')).toThrow('newer version');
  expect(() => parseLabWork({ version: 1, hintsSeen: 'all' }, 'The work')).toThrow('hintsSeen');
});

test('edits hold only editable changes, and a removal survives JSON', () => {
  const edited = { ...lab.starter, system: 'Locked.', tools: [{ ...find, description: undefined }, renew] };
  const edits = JSON.parse(JSON.stringify(editsOf(lab, edited)));
  expect(edits).toEqual({ 'tools.0.description': null });
  expect(workspaceOf(lab, edits).tools[0].description).toBeUndefined();
});

test('a provisional attempt is kept, and neither counted nor passed until it is graded', () => {
  const edits = { system: 'New.' };
  const kept = withAttempt(noWork, edits, { passed: true, provisional: true });
  expect(kept).toMatchObject({ attempts: 0, hasPassed: false, lastAttempt: { edits, pending: true } });
  const graded = withAttempt(kept, edits, { passed: true, provisional: false });
  expect(graded).toMatchObject({ attempts: 1, hasPassed: true, lastAttempt: { pending: false } });
  expect(withAttempt(graded, {}, { passed: false, provisional: false }).hasPassed).toBe(true);
});

test('a near miss never reads as full marks', () => {
  expect(pointsOf({ credit: 0.99, weight: 2 })).toBe('1.9 of 2');
  expect(pointsOf({ credit: 0.3, weight: 1 })).toBe('0.3 of 1');
  expect(verdictOf({ passed: false, score: 0.998, checks: [{ passed: false }] }).detail).toMatch(/^99%/);
});
