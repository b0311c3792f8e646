import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const ASSIGNMENT = 'src/classroom/fixtures/assignment-v1.json';
const scratch = mkdtempSync(join(tmpdir(), 'toolwright-class-'));
const folder = join(scratch, 'class');
const toolwright = (...args) =>
  spawnSync(process.execPath, ['src/cli/main.ts', ...args], { encoding: 'utf8', maxBuffer: 1e8 });

function written(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

mkdirSync(join(folder, 'Zoë'), { recursive: true });
copyFileSync('src/classroom/fixtures/submission-v1.json', join(folder, 'Zoë', 'work.json'));
written(
  'class/\u001b[2Jnotes.txt'.replace('\u001b', process.platform === 'win32' ? '' : '\u001b'),
  'Sorry it is late',
);
afterAll(() => rmSync(scratch, { recursive: true }));

test('grades a folder, with what went wrong on standard error', () => {
  const roster = written('roster.csv', 'id;label\n007;Zoë Adams\n008;Bob');
  const { status, stdout, stderr } = toolwright(
    'grade',
    ASSIGNMENT,
    folder,
    'absent.json',
    '--roster',
    roster,
    '--format',
    'json',
  );
  // The fixture's questions are not in the real course, so only its lab counts.
  expect([status, JSON.parse(stdout)]).toMatchObject([
    0,
    { learners: [{ id: '007', points: 8, possible: 8 }], missing: [{ id: '008' }] },
  ]);
  expect(stderr).toMatch(
    /no longer in the course.*notes.txt: .*not a submission.*no such file.*Missing: Bob/s,
  );
  expect(stderr).not.toContain('\u001b');
});

test('applies overrides, and writes CSV by default', () => {
  const { stdout } = toolwright(
    'grade',
    ASSIGNMENT,
    folder,
    '--overrides',
    written('overrides.csv', 'id;score\n007;7,5'),
  );
  expect(stdout).toContain('\r\n007,Zoë Adams,7.5,8,93.75,Passed,');
});

test.each([
  [['grade', ASSIGNMENT], 'at least one submission'],
  [['grade', 'workshop', folder], 'another assignment'],
  [['grade', ASSIGNMENT, folder, '--format', 'constructor'], 'Choose one of: csv, json'],
  [['grade', ASSIGNMENT, folder, '--format', 'filled'], '--roster'],
  [['grade', ASSIGNMENT, folder, '--leave-out', 'nothing'], 'no lab or question "nothing"'],
  [['export', 'questions'], '--format is needed'],
  [['export', 'scorm', 'workshop'], '--out'],
  [['export', 'scorm', 'package.json', '--out', join(scratch, 'a.zip')], 'not an assignment'],
])('%j exits 2 with the cause', (args, cause) => {
  expect(toolwright(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
