import { expect, test } from 'vitest';
import { builtInTools } from './built-in-tools.ts';
import { tool } from './fixtures/forms.ts';
import { lint } from './lint.ts';
import { mergeServers } from './merge-servers.ts';

const server = (name, toolName = 'search') => ({ name, tools: [{ ...tool, name: toolName }] });

test('prefixes each tool with its server, after the built-in tools', () => {
  const { tools, notes } = mergeServers([server('wiki'), server('shop', 'shelf.find')], { builtIns: true });
  expect(tools.map(({ name }) => name).join(' ')).toBe(
    'Read Write Edit Grep Glob Bash mcp__wiki__search mcp__shop__shelf_find',
  );
  expect(notes).toEqual([expect.stringContaining('"shelf.find"')]);
});

test('refuses server names that are unusable or repeated', () => {
  expect(() => mergeServers([server('my wiki')], { builtIns: false })).toThrow('must be letters');
  expect(() => mergeServers([server('a'), server('a')], { builtIns: false })).toThrow('Two servers');
});

test("the built-in tools' only finding is that Bash runs anything", () => {
  expect(lint({ tools: builtInTools }).map(({ rule, tool }) => [rule, tool])).toEqual([
    ['unconstrained-command', 'Bash'],
  ]);
});
