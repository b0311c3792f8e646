import { expect, test } from 'vitest';
import { withFlag, withSearch } from './tool-flags.ts';

const tools = [{ name: 'a' }, { name: 'b', strict: true }];

test('a flag that is off leaves no key behind', () => {
  expect(withFlag(tools, 1, 'strict', false)).toStrictEqual([{ name: 'a' }, { name: 'b' }]);
  expect(withFlag(tools, 0, 'cache_control', true)[0].cache_control).toEqual({ type: 'ephemeral' });
});

test('there is at most one search tool, and it comes first', () => {
  const searching = withSearch(withSearch(tools, true), true);
  expect(searching.map(({ name }) => name)).toEqual(['tool_search_tool_bm25', 'a', 'b']);
  expect(withSearch(searching, false)).toEqual(tools);
});
