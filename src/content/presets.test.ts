import { expect, test } from 'vitest';
import { lint } from '../../sandbox/tools/lint.ts';
import { precompute } from '../workbench/engine/precompute.ts';
import { verdictOf } from '../workbench/outcomes/verdicts.ts';
import { loadPresets } from './presets.ts';

const workspaceOf = (id) => loadPresets().find((preset) => preset.id === id).workspace;

async function verdicts(id, edits = {}) {
  const { output } = await precompute('suite', { workspace: { ...workspaceOf(id), ...edits } });
  return output.outcomes.map(verdictOf);
}

const count = (list, wanted) => list.filter((verdict) => verdict === wanted).length;

// Each summary promises something. These hold the presets to it as the mock changes.

test.each([
  'shop-support',
  'overruled-by-the-prompt',
  'one-tool-for-everything',
  'crowded-roster',
  'always-extract',
])('%s starts with something to mend', async (id) => {
  expect(count(await verdicts(id), 'wrong')).toBeGreaterThan(0);
});

test.each([
  ['shop-support-repaired', {}],

  ['two-at-once', {}],
  ['overruled-by-the-prompt', { system: 'You help the staff of a design agency with office matters.' }],
  ['always-extract', { toolChoices: [{ type: 'any' }] }],
])('%s goes as expected with the edits %j', async (id, edits) => {
  expect(new Set(await verdicts(id, edits))).toEqual(new Set(['right']));
});

test('the crowded roster is right once the twins are gone', async () => {
  const { tools, prompts } = workspaceOf('crowded-roster');
  const needed = tools.filter(({ name }) => prompts.some(({ expected }) => expected.includes(name)));
  expect(count(await verdicts('crowded-roster', { tools: needed }), 'wrong')).toBe(0);
});

test('the review has one error for each refused definition, and none elsewhere', () => {
  const refused = loadPresets()
    .filter(({ simulator }) => simulator === 'selection')
    .flatMap(({ id, workspace }) =>
      lint(workspace).flatMap(({ severity }) => (severity === 'error' ? [id] : [])),
    );
  expect(refused).toEqual(Array(3).fill('refused-definitions'));
});

test('the review flags both tools of the untrusted server', () => {
  const unsafe = lint(workspaceOf('untrusted-server')).filter(({ dimension }) => dimension === 'safety');
  expect(new Set(unsafe.map(({ tool }) => tool)).size).toBe(2);
});
