import { expect, test } from 'vitest';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { definitionCost } from './definition-cost.ts';

const tool = { name: 'find', description: 'Finds.', input_schema: { type: 'object' } };
const previous = workspaceSchema.parse({ tools: [tool], system: 'Be brief.' });

test.each([
  [{ tools: [{ ...tool, description: 'Seeks.' }] }, ['tools', 'system', 'messages']],
  [{ system: 'Be kind.' }, ['system', 'messages']],
  [{ toolChoices: [{ type: 'any' }] }, ['messages']],
  [{ prompts: [{ text: 'Another' }] }, []],
])('the edit %j loses %j', (edit, lost) => {
  expect(definitionCost({ workspace: { ...previous, ...edit }, previous }).lost).toEqual(lost);
});

test('a deferred tool is listed but not counted', () => {
  const cost = definitionCost({
    workspace: { ...previous, tools: [tool, { ...tool, name: 'later', defer_loading: true }] },
  });
  expect(cost.tools.map(({ name }) => name)).toEqual(['later', 'find']);
  expect(cost.total).toBe(cost.tools[1].tokens);
  expect(cost.total).toBe(cost.layers.tools);
});
