import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../sandbox/tools/fixtures/damage.ts';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { readEdit } from './read-edit.ts';

const read = (text) => readEdit(text, workspaceSchema.shape.tools);

test('comments and trailing commas are read, and unknown fields kept', () => {
  expect(read('[{"name": "a", "strict": true,}, // last\n]')).toEqual({
    value: [{ name: 'a', strict: true }],
  });
});

test.each([
  ['[\n  {"name": "a" "description": "b"}\n]', /^Line 2, column 16: /],
  ['[\n  {"name": 7}\n]', /^Line 2, column 12: "name": .*expected string/],
  ['[\n  {"name": "a"},\n  {}\n]', /^Line 3, column 3: "name"/],
  ['', /empty/],
])('%j is refused with its place and cause', (text, message) => {
  expect(read(text).fault.message).toMatch(message);
});

test('damaged text gives a value, or a fault with a place in that text', async () => {
  await fc.assert(
    fc.property(damaged('[\n  { "name": "a", "tags": [1, 2] }\n]'), (text) => {
      const { value, fault } = read(text);
      if (fault) expect(fault.offset).toBeLessThanOrEqual(text.length);
      else expect(value).toBeInstanceOf(Array);
    }),
  );
});
