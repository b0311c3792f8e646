import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../sandbox/input-error.ts';
import { fromShared, fromStored, toShared, toStored } from './formats.ts';
import { unpackFragment } from './link-fragment.ts';

// People hold drafts and links in these forms. Add a fixture for a new version; never edit one.
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8').trim();
const stored = JSON.parse(fixture('stored-v1.json'));

const workspace = {
  tools: [
    { name: 'find_café', description: 'Finds a café.', input_schema: { required: ['city'] }, strict: false },
  ],
  system: 'Be brief.',
  model: 'claude-haiku-5-5',
  toolChoices: [{ type: 'tool', name: 'find_café', disable_parallel_tool_use: true }, { type: 'auto' }],
  thinking: 'disabled',
  messages: [{ role: 'user' }, { role: 'assistant' }],
  prompts: [{ text: 'Coffee in Porto?', expected: ['find_café'], arguments: { city: 'Porto' } }],
  results: { find_café: { content: 'Closed.', isError: true } },
};

test('a version 1 draft still opens', () => {
  expect(fromStored(stored)).toMatchObject({
    name: 'Cafés',
    workspace,
    imported: '[{"name":"find"}]',
    pinned: { system: '' },
  });
});

test('a version 1 link still opens', async () => {
  const shared = await unpackFragment(fixture('link-v1.txt'), 'The link');
  expect(fromShared(shared, 'The link')).toMatchObject({ name: 'Cafés', workspace });
});

test('saving loses nothing, and sharing leaves out the imported file and the pinned version', () => {
  const document = fromStored(stored);
  expect(fromStored(toStored(document))).toEqual(document);
  expect(Object.keys(toShared(document))).toEqual(['version', 'name', 'workspace']);
});

test('a newer version is named as the cause', () => {
  expect(() => fromShared({ version: 2, workspace: {} }, 'The link')).toThrow(
    'The link was made by a newer version',
  );
});

test('damaged data is refused with an InputError', async () => {
  await fc.assert(
    fc.property(fc.jsonValue(), fc.nat(stored.contents.length - 1), (value, end) => {
      expect(() => fromShared({ version: 1, name: 'x', workspace: { tools: [value, 7] } }, 'It')).toThrow(
        InputError,
      );
      expect(() => fromStored({ ...stored, contents: stored.contents.slice(0, end) })).toThrow(InputError);
    }),
  );
});
