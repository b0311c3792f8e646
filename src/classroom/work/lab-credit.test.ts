import { expect, test } from 'vitest';
import { grade } from '../../../sandbox/labs/grade.ts';
import { workspaceOf } from '../../../sandbox/labs/lab-work.ts';
import { gradeAll, lab, labEntry, materials, workOf } from '../fixtures/course.ts';
import { valuesFor } from '../scorm/lms.ts';
import { restoreState } from '../scorm/state.ts';
import { creditBeyond } from './lab-credit.ts';
import { ownScore } from './progress.ts';
import { createRecorder } from './record-attempt.ts';
import { submissionOf, workFrom } from './submission.ts';
import { newWork, withEntry } from './work.ts';

const [, part] = materials.parts;
const gradeLab = (graded, workspace) => grade(graded, workspace, undefined);
const record = createRecorder(gradeLab);

async function check(work, edits) {
  const change = await record(work, part, await gradeLab(lab, workspaceOf(lab, edits)), 'best');
  return change(withEntry(work, part, labEntry(edits, { lastAttempt: { edits, pending: false } })));
}

const handIn = (work) => submissionOf(materials, { ...work, learner: { name: 'Ada', id: '1' } }, new Date());
const gradebookScore = async (work) => (await gradeAll([handIn(work)])).learners[0].score;

test.each([
  [0.6, 0.2, 0],
  [0.6, 0.6, 0],
  [0.6, 0.8, 0.5],
  [0, 0.4, 0.4],
  [1, 1, 0],
])('from a starter of %d, a score of %d earns %d', (starter, score, credit) => {
  expect(creditBeyond(starter, score)).toBe(credit);
});

test.each([
  ['a trivial edit', { system: `${lab.starter.system} Thanks.` }, 0],
  ['a worse workspace', { system: '' }, 0],
  ['a repair that breaks something else', { ...lab.solution, system: '' }, 5.34],
  ['the solution', lab.solution, 8],
])('%s earns the same on the page, in SCORM and in the gradebook', async (_, edits, points) => {
  const work = await check(workOf({}), edits);
  const score = await gradebookScore(work);
  const values = valuesFor(materials, { work, isHandedIn: true });
  const resumed = restoreState(materials.parts, values['cmi.suspend_data'], newWork('elsewhere')).work;
  expect(score.points).toBe(points);
  expect([ownScore(materials, work, true), ownScore(materials, resumed, true)]).toEqual([score, score]);
  expect(values['cmi.core.score.raw']).toBe(String(score.percent));
});

test('a worse attempt after carrying on from a file does not displace the best repair', async () => {
  const restored = workFrom(handIn(await check(workOf({}), lab.solution)));
  const work = await check(restored, { system: '' });
  expect([ownScore(materials, work, true).points, (await gradebookScore(work)).points]).toEqual([8, 8]);
});

test('an earlier repair that cannot be read gives way to the new attempt', async () => {
  const work = await check(workOf({ 'own-lab': { checked: { toolChoices: 7 } } }), lab.solution);
  expect(ownScore(materials, work, true).points).toBe(8);
});
