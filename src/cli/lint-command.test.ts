import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { limits } from '../../sandbox/limits.ts';
import { documents, tool } from '../../sandbox/tools/fixtures/forms.ts';

const lint = (input, ...args) =>
  spawnSync(process.execPath, ['src/cli/main.ts', 'lint', ...args], { input, encoding: 'utf8' });

test('prints tools and findings as JSON, with notes on standard error; warnings exit 0', () => {
  const { status, stdout, stderr } = lint(JSON.stringify(documents['a JSON-RPC response']), '-', '--json');
  const { tools, findings } = JSON.parse(stdout);
  expect([status, tools]).toEqual([0, [tool]]);
  expect(findings[0]).toMatchObject({
    rule: 'undescribed-parameter',
    severity: 'warning',
    tool: 'find_book',
    path: 'input_schema.properties.isbn',
    message: '"isbn" has no description.',
  });
  expect(stderr).toContain('"annotations"');
});

test('exits 1 on an error, and keeps control characters from the terminal', () => {
  const { status, stdout } = lint(JSON.stringify({ ...tool, name: 'a\u001b[2J' }), '-');
  expect(status).toBe(1);
  expect(stdout).toMatch(/^error invalid-name\n.*Repair: Use only letters.*1 tool: 1 error/s);
  expect(stdout).not.toContain('\u001b');
});

test.each([
  [['-'], 'Line 2, column 1'],
  [['no-such-file.json'], 'no such file'],
  [[], 'exactly one file'],
])('exits 2 for %j', (args, message) => {
  expect(lint('[1\n2]', ...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('keeps control characters out of a refusal too', () => {
  const { status, stderr } = lint(JSON.stringify({ '\u001b[2J': 1 }), '-');
  expect([status, stderr]).toEqual([2, expect.stringContaining('an object with "\ufffd[2J"')]);
});

test('refuses standard input past the limit', () => {
  const { status, stderr } = lint(' '.repeat(limits.fileBytes + 1), '-');
  expect([status, stderr]).toEqual([2, 'Standard input is larger than the limit of 10 MB.\n']);
});
