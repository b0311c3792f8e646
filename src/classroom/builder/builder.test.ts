import { describe, expect, test } from 'vitest';
import { labProblems } from '../../../sandbox/labs/read-lab.ts';
import { loadLabs } from '../../content/labs.ts';
import { loadLessons } from '../../content/lessons.ts';
import { loadPresets } from '../../content/presets.ts';
import { loadEncoder } from '../../encoder/node.ts';
import { checkFrom, checkMenu } from './check-menu.ts';
import { finishedLab, labFromWorkspace, withSolution, withStarter } from './draft.ts';
import { proveLab } from './prove.ts';

const preset = (name) => loadPresets().find(({ id }) => id === name).workspace;
const broken = preset('shop-support');
const repaired = preset('shop-support-repaired');
const fresh = labFromWorkspace('own', broken);
const written = withSolution({ ...fresh, title: 'The shop', brief: 'Repair it.' }, repaired);
const unseen = (prompts) => ({
  ...checkFrom(checkMenu[1], broken),
  params: { groups: [{ about: 'x', expected: ['get_info'], prompts }] },
});

describe('the proof', async () => {
  const embed = await loadEncoder();
  const prove = (lab) => proveLab({ lab }, { embed });

  test('holds when the starter fails and the solution passes, even with every tool renamed', async () => {
    expect(await prove(written)).toMatchObject({
      holds: true,
      gaps: [],
      starter: { passed: false },
      solution: { score: 1 },
    });
  });

  test('does not hold without the encoder, for a sound starter, or for a wrong solution', async () => {
    expect((await proveLab({ lab: written }, { embed: undefined })).holds).toBe(false);
    expect(await prove({ ...written, checks: written.checks.slice(1) })).toMatchObject({
      holds: false,
      starter: { passed: true },
    });
    expect(await prove(withSolution(written, { ...broken, tools: [] }))).toMatchObject({
      holds: false,
      solution: { passed: false },
    });
  });

  test('says what is left to do', async () => {
    expect((await prove(fresh)).gaps).toEqual([
      'Give the lab a title.',
      'Write the brief.',
      'Repair the starter in the Solution step.',
    ]);
    expect((await prove(withStarter(written, { ...broken, prompts: [] }))).gaps).toEqual([
      expect.stringContaining('expected outcome'),
    ]);
    expect((await prove({ ...written, checks: [unseen([' '])] })).gaps).toEqual([
      expect.stringContaining('Write a prompt'),
    ]);
  });
});

test('every check on the menu is one that the grader knows, and links to a real section', () => {
  const checks = checkMenu.map((item) =>
    item.kind === 'unseen-routing' ? unseen(['Where is it?']) : checkFrom(item, broken),
  );
  expect(labProblems({ ...written, checks })).toEqual([]);
  const sections = loadLessons().flatMap(({ slug, sections }) => sections.map(({ id }) => `${slug}#${id}`));
  expect(sections).toEqual(expect.arrayContaining(checkMenu.flatMap(({ lesson }) => lesson ?? [])));
});

test('checks follow a tool that is renamed in the starter', () => {
  const tools = broken.tools.with(0, { ...broken.tools[0], name: 'look_up' });
  const { checks } = withStarter(
    { ...written, checks: [written.checks[1], unseen(['get_info'])] },
    { ...broken, tools },
  );
  expect(checks.map(({ params }) => params)).toMatchObject([
    { roles: ['look_up', 'get_details', 'search'] },
    { groups: [{ expected: ['look_up'], prompts: ['get_info'] }] },
  ]);
});

test('finishing drops blank lines and a solution to what cannot be edited, and leaves a course lab’s checks alone', () => {
  const lab = finishedLab({
    ...written,
    editable: ['system'],
    hints: ['', 'Look.'],
    checks: [unseen(['Where?', ''])],
  });
  expect([lab.solution, lab.hints, lab.checks[0].params.groups[0].prompts]).toEqual([
    {},
    ['Look.'],
    ['Where?'],
  ]);
  for (const shipped of loadLabs()) expect(finishedLab(shipped).checks).toEqual(shipped.checks);
});
