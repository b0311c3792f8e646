import { describe, expect, test } from 'vitest';
import { attemptsSchema, loadLabs } from '../../src/content/labs.ts';
import { readContent } from '../../src/content/read-content.ts';
import { loadEncoder } from '../../src/encoder/node.ts';
import { applyEdits } from './edits.ts';
import { grade } from './grade.ts';
import { labProblems } from './read-lab.ts';

const embed = await loadEncoder();

describe.each(loadLabs().map((lab) => [lab.id, lab] as const))('%s', (id, lab) => {
  const files = readContent(`labs/${id}/*attempts.yaml`, attemptsSchema);
  const blind = files.find((file) => file.id === 'blind-attempts')?.data.sound ?? [];
  const isConfiguration = lab.noTyping || ['agents', 'mcpConfig'].includes(lab.simulator);
  const sound = files.flatMap(({ data }) => data.sound);
  const nearMisses = files.flatMap(({ data }) => data.nearMisses);
  const failedChecks = async (edits) =>
    (await grade(lab, applyEdits(lab.starter, edits), embed)).checks.filter((check) => !check.passed);

  test('is well formed', () => expect(labProblems(lab)).toEqual([]));
  test('has repairs written from the brief alone', () =>
    expect(blind.length).toBeGreaterThanOrEqual(isConfiguration ? 2 : 3));
  test('has three near misses', () => expect(nearMisses.length).toBeGreaterThanOrEqual(3));
  test('the starter fails', async () => expect(await failedChecks({})).not.toEqual([]));
  test.for([{ name: 'the solution', edits: lab.solution }, ...sound])('passes $name', async ({ edits }) => {
    expect(await failedChecks(edits)).toEqual([]);
  });
  test.for(nearMisses)('fails $name', async ({ edits, fails }) => {
    expect((await failedChecks(edits)).map((check) => check.id)).toEqual(expect.arrayContaining(fails));
  });
});
