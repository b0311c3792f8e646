import { expect, test } from 'vitest';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { withTools } from './with-tools.ts';

const named = (...names) => names.map((name) => ({ name }));
const workspace = workspaceSchema.parse({
  tools: named('a', 'b'),
  prompts: [{ text: 'both', expected: ['a', 'b'] }],
  toolChoices: [{ type: 'tool', name: 'a' }],
  results: { a: { content: 'done' } },
});

test('what refers to a tool follows its new name', () => {
  expect(withTools(workspace, named('c', 'b'))).toMatchObject({
    prompts: [{ expected: ['c', 'b'] }],
    toolChoices: [{ name: 'c' }],
    results: { c: { content: 'done' } },
  });
});

test.each([
  ['a swap', named('b', 'a')],
  ['a removal', named('b')],
  ['a name that another tool has', named('b', 'b')],
])('%s is not taken for a rename', (_, tools) => {
  expect(withTools(workspace, tools)).toEqual({ ...workspace, tools });
});
