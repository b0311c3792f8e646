import { expect, test } from 'vitest';
import { tool } from '../fixtures/forms.ts';
import { exportCases } from './cases.ts';

test('writes a line for each prompt with an expectation, and counts the rest', () => {
  const prompts = [
    { text: 'Untested' },
    { text: 'Two\nlines', expected: ['find_book'], arguments: { isbn: '1' } },
  ];
  const { text, notes } = exportCases({ tools: [tool], system: '', prompts });
  expect(
    text
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      id: 'prompt-2',
      prompt: 'Two\nlines',
      expected: ['find_book'],
      arguments: { isbn: '1' },
      tools: [tool],
    },
  ]);
  expect(notes).toEqual(['Left out 1 prompt with no expected outcome.']);
});

test('refuses to write a file with no cases', () => {
  expect(() => exportCases({ tools: [], system: '', prompts: [{ text: 'a' }] })).toThrow('No prompt has');
});
