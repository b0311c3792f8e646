import { expect, test } from 'vitest';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { changedText, withPromptsOf } from './versions.ts';

const version = (names, prompts) =>
  workspaceSchema.parse({ tools: names.map((name) => ({ name })), prompts });
const pinned = version(
  ['old', 'kept'],
  [
    { text: 'renamed', expected: ['old'] },
    { text: 'relabelled', expected: ['old'] },
  ],
);
const current = version(
  ['new', 'kept'],
  [
    { text: 'renamed', expected: ['new'] },
    { text: 'relabelled', expected: ['kept'] },
    { text: 'added', expected: [] },
  ],
);

test('neither a rename nor a changed expectation passes for a fix', () => {
  expect(withPromptsOf(pinned, current).prompts.map(({ expected }) => expected)).toEqual([
    ['old'],
    ['kept'],
    [],
  ]);
});

test('unchanged tools stay out of the diff', () => {
  expect(changedText(current, pinned)).toContain('name: new');
  expect(changedText(current, pinned)).not.toContain('kept');
});
