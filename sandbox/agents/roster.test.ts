import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { moveTool } from './move-tool.ts';
import { rosterOf } from './roster.ts';
import { parseRuleList } from './rules.ts';
import { agentsSetupSchema } from './schema.ts';
import { warningsOf } from './warnings.ts';

const mcp = ['mcp__git__get_issue', 'mcp__git__merge', 'mcp__github__get_pr'];
const setupWith = (options, subagent = {}) =>
  agentsSetupSchema.parse({
    mcpTools: mcp.map((name) => ({ name })),
    options,
    subagents: [
      { name: 'sub', ...subagent },
      { name: 'other', tools: [] },
    ],
  });
const sees = (options) => rosterOf(setupWith(options), 'coordinator').visible;
const subagentOf = (options, subagent) => rosterOf(setupWith(options, subagent), 'sub');

describe('the session', () => {
  test('tools restricts built-ins and leaves MCP tools alone', () => {
    expect(sees({ tools: ['Read'] })).toEqual(['Read', ...mcp]);
    expect(sees({ tools: [] })).toEqual(mcp);
  });
  test('allowedTools hides nothing', () => expect(sees({ allowedTools: ['Agent'] })).toEqual(sees({})));
  test('a whole-tool deny hides the tool and a scoped one keeps it', () => {
    expect(sees({ disallowedTools: ['Bash'] })).not.toContain('Bash');
    expect(sees({ disallowedTools: ['Bash(rm *)'] })).toContain('Bash');
  });
  test.for([
    ['mcp__git', ['mcp__github__get_pr']],
    ['mcp__git__*', ['mcp__github__get_pr']],
    ['mcp__git__get_*', ['mcp__git__merge', 'mcp__github__get_pr']],
    ['mcp__*', []],
    ['*', []],
  ])('denying %s', ([rule, left]) => expect(sees({ tools: [], disallowedTools: [rule] })).toEqual(left));
  test('Grep is absent until it is named or Bash is removed', () => {
    expect(sees({})).not.toContain('Grep');
    for (const options of [{ tools: ['Grep'] }, { allowedTools: ['Glob'] }, { disallowedTools: ['Bash'] }]) {
      expect(sees(options)).toContain('Grep');
    }
  });
  test('Task is an alias of Agent', () => expect(sees({ tools: ['Task'] })).toContain('Agent'));
});

describe('a subagent', () => {
  test('inherits everything but AskUserQuestion', () => {
    expect(subagentOf({}, {}).visible).toEqual(sees({}).filter((tool) => tool !== 'AskUserQuestion'));
  });
  test('loses MCP tools that its list omits', () =>
    expect(subagentOf({}, { tools: ['Read'] }).visible).toEqual(['Read']));
  test('applies disallowedTools first, to the whole tool', () => {
    expect(subagentOf({}, { tools: ['Read', 'Bash'], disallowedTools: ['Bash(rm *)'] }).visible).toEqual([
      'Read',
    ]);
  });
  test('gets Grep back by listing it without Bash', () => {
    expect(subagentOf({}, { tools: ['Grep'] }).visible).toEqual(['Grep']);
    expect(subagentOf({}, { tools: ['Grep', 'Bash'] }).visible).toEqual(['Bash']);
  });
  test('cannot list what the session removed', () => {
    expect(subagentOf({ disallowedTools: ['Edit'] }, { tools: ['Read', 'Edit'] }).visible).toEqual(['Read']);
  });
  test('does not start without tools, or without a coordinator that has Agent', () => {
    expect(subagentOf({}, { tools: ['Nope'] }).failure).toMatch(/no tools/);
    expect(subagentOf({ tools: ['Read'] }, {}).failure).toMatch(/Agent/);
  });
  test.for([
    ['default', 'plan', 'plan'],
    ['dontAsk', 'acceptEdits', 'acceptEdits'],
    ['plan', 'acceptEdits', 'plan'],
    ['acceptEdits', 'dontAsk', 'acceptEdits'],
    ['default', 'bypassPermissions', 'default'],
  ])('under %s, asking for %s, runs in %s', ([parent, own, mode]) => {
    expect(subagentOf({ permissionMode: parent }, { permissionMode: own }).mode).toBe(mode);
  });
});

test('moving a tool changes that tool alone, whatever form the list had', async () => {
  const lists = fc.constantFrom(null, ['mcp__git'], ['mcp__*', 'Read'], mcp);
  await fc.assert(
    fc.property(lists, fc.constantFrom(...mcp), (tools, tool) => {
      const before = setupWith({}, { tools });
      const after = moveTool(before, tool, { from: 'sub', to: 'other' });
      expect(rosterOf(after, 'sub').visible).toEqual(
        rosterOf(before, 'sub').visible.filter((name) => name !== tool),
      );
      expect(rosterOf(after, 'other').visible).toEqual([tool]);
    }),
  );
});

test.for([
  [{ allowedTools: ['mcp__*'] }, /ignored as an allow rule/],
  [{ askRules: [`Read(${'a'.repeat(500)})`] }, /limit of 500/],
  [{ disallowedTools: ['bash'] }, /names no tool/],
  [{ disallowedTools: ['Write(src/**)'] }, /matches nothing/],
  [{ tools: ['mcp__git__merge'] }, /built-ins only/],
  [{ hooks: [{ matcher: 'mcp__git' }] }, /matches no tool/],
  [{ hooks: [{ matcher: '(' }] }, /not a pattern/],
])('warns about %j', ([options, warning]) => {
  expect(warningsOf(setupWith(options))).toEqual([expect.stringMatching(warning)]);
});

test.for(['Read\n Bash(echo "a, b")\n', 'Read, Bash(echo "a, b"),', `['Read', 'Bash(echo "a, b")']`])(
  'reads the list %j',
  (text) => {
    expect(parseRuleList(text)).toEqual(['Read', 'Bash(echo "a, b")']);
  },
);

test('giving a tool lifts a ban on it', () => {
  const setup = moveTool(setupWith({}, { disallowedTools: ['Edit'] }), 'Edit', { to: 'sub' });
  expect(rosterOf(setup, 'sub').visible).toContain('Edit');
});
