import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { find, libraryLab, renew, tool } from './fixtures/library-lab.ts';
import { workspaceOf } from './lab-work.ts';
import { castOf, followTools } from './roles.ts';

const namesIn = (cast) =>
  Object.fromEntries(
    [...cast].map(([role, tools]) => [
      role,
      [tools]
        .flat()
        .map(({ name }) => name)
        .join(),
    ]),
  );

test('tools are followed through any renaming and reordering', async () => {
  const originals = ['a', 'b', 'c', 'd'].map((key) => tool(`old_${key}`, key, key));
  await fc.assert(
    fc.property(fc.shuffledSubarray(originals), fc.subarray(originals), (kept, renamed) => {
      const tools = kept.map((each) =>
        renamed.includes(each) ? { ...each, name: `new_${each.description}` } : each,
      );
      const found = followTools(originals, tools);
      expect(originals.map(({ name }) => found.get(name)?.description)).toEqual(
        originals.map((each) => (kept.includes(each) ? each.description : undefined)),
      );
    }),
  );
});

test('a tool with a new name and new parameters is followed by its place, unless the list has changed length', () => {
  const replacement = tool('search_books', 'Searches.', 'query');
  expect(namesIn(followTools([find, renew], [replacement, renew]))).toEqual({
    find: 'search_books',
    renew: 'renew',
  });
  expect(namesIn(followTools([find, renew], [replacement]))).toEqual({});
});

test('a declared role goes to the newcomer that takes its parameter', () => {
  const roles = {
    'by title': { replaces: ['find'], takes: 'title' },
    'by author': { replaces: ['find'], takes: 'author' },
  };
  const tools = [tool('x', '', 'author'), renew, tool('y', '', 'title')];
  expect(namesIn(castOf(libraryLab({ roles }), tools))).toEqual({
    renew: 'renew',
    'by title': 'y',
    'by author': 'x',
  });
});

test('prompts expect the renamed tool, and a deleted one is still expected', () => {
  const expected = (tools) => workspaceOf(libraryLab(), { tools }).prompts[0].expected;
  expect(expected([renew, { ...find, name: 'constructor' }])).toEqual(['constructor']);
  expect(expected([renew])).toEqual(['find']);
});

test('parameters that several tools shared, and only one kept, identify none of them', () => {
  const originals = [tool('a', '', 'query'), tool('b', '', 'query')];
  const tools = [tool('x', '', 'order_id'), tool('y', '', 'query')];
  expect(namesIn(followTools(originals, tools))).toEqual({ a: 'x', b: 'y' });
});
