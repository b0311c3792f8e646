import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ToolError } from './files.ts';
import recorded from './fixtures/ripgrep.json' with { type: 'json' };
import { grep } from './grep.ts';
import { startingFiles } from './repository.ts';

const files = startingFiles({ repository: 'storefront', files: {} });
const search = (input) => grep(input, { files });
const named = recorded.answers.map((answer) => ({ ...answer, name: JSON.stringify(answer.input) }));

describe(`agrees with ${recorded.version}`, () => {
  test.for(named.filter(({ output }) => output !== null))('$name', ({ input, output }) => {
    expect(search({ ...input, head_limit: 0 }).text).toBe(output || 'No matches found');
  });
  test.for(named.filter(({ output }) => output === null))('refuses $name', ({ input }) => {
    expect(() => search(input)).toThrow(ToolError);
  });
});

test('stops at 250 lines by default, and says how to go on', () => {
  const lines = search({ pattern: 'health', path: 'logs/access.log', output_mode: 'content' }).text.split(
    '\n',
  );
  expect(lines).toHaveLength(251);
  expect(lines.at(-1)).toContain('offset 250');
});

test('pages laid end to end give the whole result', async () => {
  const all = search({ pattern: 'import', head_limit: 0 }).paths;
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: all.length }), (size) => {
      const first = search({ pattern: 'import', head_limit: size }).paths;
      expect([...first, ...search({ pattern: 'import', offset: size }).paths]).toEqual(all);
    }),
    { numRuns: 15 },
  );
});

test('says when an option had no effect', () => {
  expect(search({ pattern: 'TODO', '-C': 2 }).note).toBe('Ignored without output_mode "content": -C.');
});

test('a pattern that would backtrack for ever finishes', () => {
  const long = new Map([['a.txt', `${'a'.repeat(50_000)}!`]]);
  expect(grep({ pattern: '^(a+)+$' }, { files: long }).text).toBe('No matches found');
});
