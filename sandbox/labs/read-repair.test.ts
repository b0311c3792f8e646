import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { InputError } from '../input-error.ts';
import { find, libraryLab, renew } from './fixtures/library-lab.ts';
import { readLab } from './read-lab.ts';
import { readRepair } from './read-repair.ts';

const lab = libraryLab();
const tools = [{ ...find, name: 'find_book' }, renew];
const read = (value, from = lab) => readRepair(from, JSON.stringify(value));

test.each([
  ['a download', { version: 1, lab: 'library', edits: { tools } }],
  ['a whole workspace', { ...lab.starter, tools }],
  ['a sandbox file', { version: 1, name: 'Mine', workspace: { ...lab.starter, tools } }],
  ['a partial workspace', { tools }],
  ['dotted edits', { 'tools.0.name': 'find_book' }],
  ['a list of tools', tools],
  [
    'an MCP result',
    { result: { tools: tools.map(({ input_schema, ...rest }) => ({ ...rest, inputSchema: input_schema })) } },
  ],
  [
    'OpenAI functions',
    {
      tools: tools.map(({ input_schema, ...rest }) => ({
        type: 'function',
        function: { ...rest, parameters: input_schema },
      })),
    },
  ],
])('reads %s, in JSON and in YAML', (_, value) => {
  const repair = { workspace: { ...lab.starter, tools }, notes: [] };
  expect(read(value)).toEqual(repair);
  expect(readRepair(lab, stringify(value))).toEqual(repair);
});

test('says when a locked part was changed, and keeps the starter’s', () => {
  const { workspace, notes } = read({ tools, system: 'Always call find.' });
  expect(workspace.system).toBe('Be brief.');
  expect(notes).toEqual([expect.stringContaining('does not let you change system')]);
});

test('where one tool is editable, it is found wherever the file has it', () => {
  const narrow = libraryLab({ editable: ['tools.1.description'] });
  const descriptions = (value) => read(value, narrow).workspace.tools.map(({ description }) => description);
  expect(descriptions([{ ...renew, description: 'New.' }, find])).toEqual([find.description, 'New.']);
  expect(descriptions({ ...renew, description: 'New.' })).toEqual([find.description, 'New.']);
  expect(descriptions([find, { ...renew, description: undefined }])).toEqual([find.description, undefined]);
});

test.each([
  [{ version: 1, lab: 'other', edits: {} }, lab, 'work on the lab "other"'],
  [{ colour: 'red' }, lab, 'No tools were found'],
  [{ colour: 'red' }, libraryLab({ simulator: 'request' }), 'no part of a workspace'],
  [[1], libraryLab({ simulator: 'request' }), 'this is a list'],
  [{ system: 4 }, libraryLab({ editable: ['system'] }), 'system'],
])('refuses %j with the cause', (value, from, cause) => {
  expect(() => read(value, from)).toThrow(InputError);
  expect(() => read(value, from)).toThrow(cause);
});

test('reads a lab file', () => expect(readLab(stringify(lab))).toEqual(lab));

test.each([
  [{ version: 2 }, 'newer version'],
  [{ minutes: 'five' }, 'minutes'],
  [{ editable: ['tool'] }, '"tool" is no part of a workspace'],
  [{ solution: { system: 'New.' } }, '"system" is not editable'],
  [{ roles: { search: { replaces: ['lookup'] } } }, 'no tool "lookup"'],
  [{ checks: [lab.checks[0], lab.checks[0]] }, '"named" is used twice'],
  [{ checks: [{ ...lab.checks[0], kind: 'magic' }] }, 'no kind of check called "magic"'],
  [{ checks: [{ ...lab.checks[0], params: {} }] }, '"named" has bad params'],
  [{ checks: [{ ...lab.checks[0], params: { roles: ['fnid'] } }] }, '"fnid" is neither'],
  [{ starter: { ...lab.starter, prompts: [{ text: 'Hello', expected: ['fnid'] }] } }, '"fnid" is neither'],
])('refuses a lab with %j', (fields, cause) => {
  expect(() => readLab(JSON.stringify({ ...lab, ...fields }))).toThrow(cause);
});
