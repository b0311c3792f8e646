import { expect, test } from 'vitest';
import { runCheck } from '../labs/grade.ts';
import { workspaceSchema } from '../workspace.ts';

const file_path = '/repo/a.ts';
const workspace = workspaceSchema.parse({
  builtins: {
    repository: 'empty',
    files: { 'a.ts': 'x\nx\n', 'b.ts': 'x\n', 'c.ts': '' },
    marked: ['a.ts', 'c.ts'],
    calls: [
      { tool: 'Grep', input: { pattern: 'x' } },
      { tool: 'Read', input: { file_path } },
      { tool: 'Edit', input: { file_path, old_string: 'x', new_string: 'y' } },
    ],
  },
});

test.for([
  ['builtins-result', { isError: true, includes: ['Found 2 matches'] }, 1, 'Edit failed with'],
  ['builtins-result', {}, 0, 'Edit failed with'],
  ['builtins-result', { call: 1, includes: ['b.ts'], excludes: ['c.ts'] }, 1, 'Grep returned'],
  ['builtins-result', { call: 4 }, 0, 'no such call'],
  ['builtins-finds', { tool: 'Grep', files: ['a.ts'] }, 0.5, 'among 1 other: b.ts'],
  ['builtins-marked', { files: ['a.ts', 'c.ts'] }, 0.5, 'no Grep or Read shows it: c.ts'],
  ['builtins-files', { files: { 'a.ts': [['x', 'y']] } }, 0, 'wrong at line 1'],
  ['builtins-uses', { file: 'a.ts', inOrder: ['Read', 'Edit'] }, 0, 'Grep, then Read'],
])('%s with %j earns %d', async ([kind, params, credit, evidence]) => {
  const outcome = await runCheck({ kind, params }, { workspace, starter: workspace, embed: undefined });
  expect(outcome.credit).toBe(credit);
  expect(outcome.evidence.join(' ')).toContain(evidence);
});
