import { expect, test } from 'vitest';
import { record, redo, startHistory, undo } from './history.ts';

test('a burst of typing is one step, and a pause starts another', () => {
  const typed = record(record(record(startHistory(''), 'a', 0), 'ab', 100), 'abc', 2000);
  expect(undo(typed).present).toBe('ab');
  expect(undo(undo(typed)).present).toBe('');
});

test('an edit without a time is always its own step', () => {
  const edited = record(record(record(startHistory(''), 'a', 0), 'imported'), 'imported!', 10);
  expect(edited.past).toEqual(['', 'a', 'imported']);
});

test('redo restores what undo took, until the next edit', () => {
  const undone = undo(record(startHistory('a'), 'b'));
  expect(redo(undone).present).toBe('b');
  expect(redo(record(undone, 'c')).present).toBe('c');
  expect(undo(undone)).toBe(undone);
});
