import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const LAB = 'content/labs/cross-role-tool/lab.yaml';
const check = (input, ...args) =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'check', ...args], { input, encoding: 'utf8' });
const writerTools = (...names) =>
  JSON.stringify({ 'agents.subagents.1.tools': names.map((name) => `mcp__deals__${name}`) });

test('exits 0 on a pass, with the grade as JSON', () => {
  const { status, stdout } = check(
    writerTools('draft_section', 'format_citations', 'confirm_fact'),
    LAB,
    '-',
    '--json',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    lab: 'cross-role-tool',
    score: 1,
    passed: true,
    provisional: false,
  });
  expect(status).toBe(0);
});

test('exits 1 on a failure, with the principle and the lesson', () => {
  const { status, stdout } = check(writerTools('draft_section'), LAB, '-');
  expect(stdout).toMatch(
    /FAIL {2}Simple facts.*Why: .*Lesson: \/learn\/scoped-tools\/#cross-role.*Not yet: \d+%/s,
  );
  expect(status).toBe(1);
});

test.each([
  [[LAB, '-'], 'Line 1'],
  [[LAB], 'Give one lab and one workspace'],
  [['package.json', '-'], 'package.json: The lab cannot be used'],
])('exits 2 on %j', (args, cause) => {
  const { status, stdout, stderr } = check('{"agents": ', ...args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
});
