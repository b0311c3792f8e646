import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { allowingInputError, damaged } from '../../../sandbox/tools/fixtures/damage.ts';
import { workspaceSchema } from '../../../sandbox/workspace.ts';
import { planImport } from './plan-import.ts';

const tool = (name) => ({ name, input_schema: { type: 'object' } });
const workspace = workspaceSchema.parse({
  tools: [tool('mine')],
  system: 'Mine.',
  prompts: [{ text: 'Hello' }],
});
const plan = (value, changes) =>
  planImport({
    text: JSON.stringify(value),
    into: 'new',
    serverName: 'docs',
    builtIns: false,
    workspace,
    ...changes,
  });
const names = ({ workspace }) => workspace.tools.map(({ name }) => name);

test.each([
  ['new', ['find'], ''],
  ['replace', ['find'], 'Mine.'],
  ['add', ['mine', 'find'], 'Mine.'],
  ['server', ['mine', 'mcp__docs__find'], 'Mine.'],
])('into %s', (into, tools, system) => {
  const planned = plan([tool('find')], { into });
  expect([names(planned), planned.workspace.system]).toEqual([tools, system]);
});

test('a second server joins the first, and the built-in tools appear once', () => {
  const first = plan([tool('find')], { into: 'server', builtIns: true });
  const second = plan([tool('find')], {
    into: 'server',
    builtIns: true,
    serverName: 'wiki',
    workspace: first.workspace,
  });
  expect(
    names(second)
      .filter((name) => /find|Grep/.test(name))
      .sort(),
  ).toEqual(['Grep', 'mcp__docs__find', 'mcp__wiki__find']);
  expect(second.notes.join()).toMatch(/replaces \d+ tools/);
});

test('a whole request brings its system prompt, and its question joins the prompts', () => {
  const request = {
    system: 'Theirs.',
    tools: [tool('find')],
    messages: [{ role: 'user', content: 'Find it' }],
  };
  const planned = plan(request, { into: 'replace' });
  expect(planned.workspace).toMatchObject({
    system: 'Theirs.',
    prompts: [{ text: 'Hello' }, { text: 'Find it' }],
  });
  expect(planned.found).toContain('a system prompt');
});

test('a workspace file keeps its name', () => {
  expect(plan({ version: 1, name: 'Shared', workspace })).toMatchObject({ name: 'Shared', workspace });
});

test('what would pass a limit in total is refused by name', () => {
  const many = Array.from({ length: 2000 }, (_, index) => tool(`t${index}`));
  expect(() => plan(many, { into: 'add' })).toThrow('2001 tools, over the limit of 2000');
  expect(() => plan(null, { into: 'prompts', text: 'Hi there\n'.repeat(2000) })).toThrow('2001 prompts');
});

test('prompts that expect a missing tool are pointed out', () => {
  const text = 'prompt,expected\nOne,mine\nTwo,mien';
  expect(plan(null, { into: 'prompts', text }).notes).toEqual([
    'These are expected, but are not tools here: "mien".',
  ]);
});

test('damaged text is explained or gives a sound workspace, and the open one is never touched', async () => {
  const before = structuredClone(workspace);
  const texts = damaged(
    JSON.stringify({ version: 1, name: 'Shared', workspace }),
    JSON.stringify({ tools: [tool('find')], messages: [{ role: 'user', content: 'Find it' }] }),
    'prompt,expected\n"One, two",mine\n',
  );
  await fc.assert(
    fc.property(texts, fc.constantFrom('new', 'replace', 'add', 'server', 'prompts'), (text, into) => {
      allowingInputError(() => workspaceSchema.parse(plan(null, { text, into }).workspace));
      expect(workspace).toEqual(before);
    }),
    { numRuns: 300 },
  );
});
