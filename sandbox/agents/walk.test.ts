import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { agentsSetupSchema, callSchema, hookDecisions, permissionModes } from './schema.ts';
import { fates, walkCall } from './walk.ts';
import { warningsOf } from './warnings.ts';

const setupWith = (options) =>
  agentsSetupSchema.parse({
    mcpTools: [{ name: 'mcp__db__query' }, { name: 'mcp__db__drop', requiresUserInteraction: true }],
    options: { allowDangerouslySkipPermissions: true, ...options },
  });
const walk = (options, tool, argument = '') =>
  walkCall(setupWith(options), callSchema.parse({ tool, argument }));
const bypass = { permissionMode: 'bypassPermissions' };
const hooks = (...decisions) => ({ hooks: decisions.map((decision) => ({ matcher: '', decision })) });

test.for([
  [{}, 'Read', 'src/a.ts', 'runs allow'],
  [{}, 'Read', '../secrets', 'asks callback'],
  [{}, 'Bash', 'git status && ls', 'runs allow'],
  [{}, 'Bash', 'echo hi > a.txt', 'asks callback'],
  [{}, 'Bash', 'echo "$(rm a)"', 'asks callback'],
  [{}, 'Bash', 'find . -delete', 'asks callback'],
  [{}, 'Task', 'reviewer', 'runs allow'],
  [{}, 'Nope', '', 'unavailable availability'],
  [{ canUseTool: 'none' }, 'Edit', 'a.ts', 'denied callback'],
  [{ canUseTool: 'deny', allowedTools: ['Edit'] }, 'Edit', 'a.ts', 'runs allow'],
  [{ allowedTools: ['Bash(npm test *)'] }, 'Bash', 'npm test', 'runs allow'],
  [{ allowedTools: ['Bash(npm test:*)'] }, 'Bash', 'npm test --watch 2>&1 | head', 'runs allow'],
  [{ allowedTools: ['Bash(npm test *)'] }, 'Bash', 'npm test && npm publish', 'asks callback'],
  [{ allowedTools: ['Bash(npm test *)'] }, 'Bash', 'npm testing', 'asks callback'],
  [{ allowedTools: ['Edit(docs/**)'] }, 'Write', '/repo/docs/a/b.md', 'runs allow'],
  [{ allowedTools: ['Edit(docs/**)'] }, 'Write', 'docs/../src/a.ts', 'asks callback'],
  [{ allowedTools: ['WebFetch(domain:example.com)'] }, 'WebFetch', 'https://example.com/a', 'runs allow'],
  [
    { allowedTools: ['WebFetch(domain:example.com)'] },
    'WebFetch',
    'https://example.com.test/',
    'asks callback',
  ],
  [{ allowedTools: ['mcp__db'] }, 'mcp__db__query', '', 'runs allow'],
  [{ allowedTools: ['mcp__*', '*'] }, 'mcp__db__query', '', 'asks callback'],
  [{ allowedTools: ['mcp__db'] }, 'mcp__db__drop', '', 'asks callback'],
  [{ disallowedTools: ['Read(.env)'] }, 'Read', 'api/.env', 'denied deny'],
  [{ disallowedTools: ['Agent(writer)'] }, 'Agent', 'writer', 'denied deny'],
  [{ ...bypass, allowedTools: ['Read'] }, 'Write', '/etc/motd', 'runs mode'],
  [{ ...bypass, allowDangerouslySkipPermissions: false }, 'Read', 'a', 'unavailable availability'],
  [{ ...bypass, disallowedTools: ['Bash(rm *)'] }, 'Bash', 'cd a; rm b', 'denied deny'],
  [{ ...bypass, disallowedTools: ['Bash(rm *)'] }, 'Bash', '/bin/rm b', 'runs mode'],
  [{ ...bypass, askRules: ['Bash(git push *)'] }, 'Bash', 'git push', 'asks callback'],
  [{ ...bypass, ...hooks('allow'), allowedTools: ['Bash'] }, 'Bash', 'rm -rf ~', 'asks callback'],
  [{ permissionMode: 'acceptEdits' }, 'Bash', 'mkdir out', 'runs mode'],
  [{ permissionMode: 'acceptEdits' }, 'Edit', '/etc/hosts', 'asks callback'],
  [{ permissionMode: 'acceptEdits' }, 'mcp__db__query', '', 'asks callback'],
  [{ permissionMode: 'plan', allowedTools: ['Edit'] }, 'Edit', 'a.ts', 'asks callback'],
  [{ permissionMode: 'plan', ...hooks('allow') }, 'Edit', 'a.ts', 'asks callback'],
  [{ permissionMode: 'dontAsk', canUseTool: 'allow' }, 'Edit', 'a.ts', 'denied callback'],
  [
    { permissionMode: 'dontAsk', allowedTools: ['Edit'], askRules: ['Edit'] },
    'Edit',
    'a.ts',
    'denied callback',
  ],
  [
    { permissionMode: 'dontAsk', allowedTools: ['AskUserQuestion'] },
    'AskUserQuestion',
    '',
    'denied callback',
  ],
  [{ permissionMode: 'auto' }, 'Bash', 'npm publish', 'classifier allow'],
  [hooks('allow'), 'Edit', 'a.ts', 'runs ask'],
  [hooks('allow', 'ask'), 'Read', 'a.ts', 'asks callback'],
  [hooks('ask', 'defer'), 'Read', 'a.ts', 'deferred hooks'],
  [{ ...bypass, ...hooks('defer', 'deny') }, 'Read', 'a.ts', 'denied hooks'],
  [{ ...bypass, hooks: [{ matcher: 'mcp__db' }] }, 'mcp__db__query', '', 'runs mode'],
  [{ ...bypass, hooks: [{ matcher: 'mcp__db__.*' }] }, 'mcp__db__query', '', 'denied hooks'],
  [{ ...bypass, hooks: [{ matcher: 'Edit|Write', when: '.env' }] }, 'Write', 'a.ts', 'runs mode'],
])('%j: %s %s is "%s"', ([options, tool, argument, expected]) => {
  const { fate, decidedBy } = walk(options, tool, argument);
  expect(`${fate} ${decidedBy}`).toBe(expected);
});

test('no mode, hook, allow rule or callback gets a call past a deny rule', async () => {
  await fc.assert(
    fc.property(
      fc.constantFrom(...permissionModes),
      fc.constantFrom(...hookDecisions),
      (permissionMode, decision) => {
        const options = { permissionMode, ...hooks(decision), allowedTools: ['Bash'], canUseTool: 'allow' };
        const { fate } = walk({ ...options, disallowedTools: ['Bash(rm *)'] }, 'Bash', 'rm a');
        expect(['denied', 'deferred']).toContain(fate);
      },
    ),
  );
});

test('half-typed rules, matchers and arguments still get an answer', async () => {
  const pieces = fc.constantFrom(
    'Bash',
    'Read',
    'WebFetch',
    '(',
    ')',
    '*',
    '/',
    '\\',
    '"',
    '${',
    '[',
    ' ',
    '\n',
    '__proto__',
  );
  const text = fc.array(pieces, { maxLength: 6 }).map((parts) => parts.join(''));
  await fc.assert(
    fc.property(text, text, fc.constantFrom('Bash', 'Read', 'WebFetch'), (rule, argument, tool) => {
      const options = {
        allowedTools: [rule],
        askRules: [`${tool}(${rule})`],
        hooks: [{ matcher: rule, decision: 'ask' }],
      };
      expect(fates).toContain(walk(options, tool, argument).fate);
      expect(warningsOf(setupWith(options))).toBeInstanceOf(Array);
    }),
  );
});
