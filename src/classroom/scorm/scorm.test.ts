import * as fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { Scorm12API } from 'scorm-again';
import { describe, expect, test } from 'vitest';
import { loadQuestions } from '../../content/questions.ts';
import { MOST_ITEMS } from '../assignment/assignment.ts';
import {
  assignment,
  bank,
  bytes,
  lab,
  labEntry,
  materials,
  materialsFor,
  question,
  workOf,
} from '../fixtures/course.ts';
import { entryOf, newWork } from '../work/work.ts';
import { connect, findApi, sessionTime, valuesFor } from './lms.ts';
import { scormPackage } from './package.ts';
import { MOST_OPTIONS, packState, restoreState } from './state.ts';

const done = {
  primer: { isRead: true },
  'own-lab': {
    ...labEntry({ system: 'A long draft. '.repeat(1000) }),
    result: { score: 0.75, passed: false },
  },
  one: { chosen: ['a'], isLocked: true },
};
const now = { work: workOf(done), isHandedIn: false };

describe('saved state', () => {
  test('the largest assignment, all done, fits in 4,096 characters', async () => {
    const questions = Array.from({ length: MOST_ITEMS }, (_, index) =>
      question(`a-long-question-id-${index}`, ['a']),
    );
    const from = await materialsFor(
      { items: questions.map(({ id }) => ({ kind: 'question', id, points: 1 })) },
      questions,
    );
    const work = workOf(
      Object.fromEntries(questions.map(({ id }) => [id, { chosen: ['a', 'b', 'c', 'd'], isLocked: true }])),
      from,
    );
    const state = packState(from.parts, { work, isHandedIn: true });
    expect(state.length).toBeLessThanOrEqual(4096);
    expect(restoreState(from.parts, state, newWork('origin'))).toEqual({ work, isHandedIn: true });
    expect(Math.max(...loadQuestions().map(({ options }) => options.length))).toBeLessThanOrEqual(
      MOST_OPTIONS,
    );
  });

  test('drafts stay out of it, and its format is frozen', () => {
    expect(packState(materials.parts, now)).toMatchInlineSnapshot(`"100g1wxee010lnxwmsku1f73a5o03"`);
  });

  test('any lab score comes back exactly', async () => {
    await fc.assert(
      fc.property(fc.nat(1000), (thousandths) => {
        const result = { score: thousandths / 1000, passed: thousandths === 1000 };
        const state = packState(materials.parts, {
          work: workOf({ 'own-lab': { result } }),
          isHandedIn: false,
        });
        expect(
          entryOf(restoreState(materials.parts, state, newWork('x')).work, materials.parts[1]).result,
        ).toEqual(result);
      }),
    );
  });

  test('a replaced package keeps what is unchanged, in any order', async () => {
    const edited = await materialsFor({ items: assignment.items.toReversed() }, [
      question('one', ['b']),
      bank[1],
    ]);
    const { work } = restoreState(edited.parts, packState(materials.parts, now), newWork('x'));
    expect(Object.keys(work.entries)).toEqual(['lab:own-lab', 'lesson:primer']);
  });

  test('a new attempt keeps the draft and no mark', () => {
    const { entries } = restoreState(materials.parts, '', now.work).work;
    expect(entries).toEqual({ 'lab:own-lab': { stamp: materials.parts[1].stamp, lab: done['own-lab'].lab } });
  });
});

describe('talking to an LMS', () => {
  const lmsWith = (core = {}) => {
    const api = new Scorm12API({ logLevel: 5 });
    api.loadFromJSON({ core: { student_id: '007', student_name: 'Adams, Zoë', ...core } });
    return { api, lms: connect(api, () => 0) };
  };

  test('the status stays incomplete until the work is handed in', () => {
    const { api, lms } = lmsWith();
    expect([lms.learner, lms.save(valuesFor(materials, now))]).toEqual([
      { id: '007', name: 'Adams, Zoë' },
      undefined,
    ]);
    expect([api.cmi.core.score.raw, api.cmi.core.lesson_status]).toEqual(['70', 'incomplete']);
    lms.save(valuesFor(materials, { ...now, isHandedIn: true }));
    expect(api.cmi.core.lesson_status).toBe('passed');
  });

  test('nothing that is sent tells whether an open answer is right', async () => {
    const passedLab = {
      ...done,
      'own-lab': { ...labEntry(lab.solution), result: { score: 1, passed: true } },
    };
    const sent = (from, chosen) => ({
      ...valuesFor(from, { work: workOf({ ...passedLab, two: { chosen } }), isHandedIn: false }),
      'cmi.suspend_data': '',
    });
    expect(sent(materials, ['b', 'c'])).toEqual(sent(materials, ['a', 'd']));
    const silent = await materialsFor({ shows: { hints: false, solutions: false, feedback: false } });
    expect(sent(silent, ['b', 'c'])).not.toHaveProperty('cmi.core.score.raw');
  });

  test('an assignment of reading alone is completed, with no score', async () => {
    const values = valuesFor(await materialsFor({ items: assignment.items.slice(0, 1) }), now);
    expect([values['cmi.core.lesson_status'], values['cmi.core.score.raw']]).toEqual([
      'completed',
      undefined,
    ]);
  });

  test('a refused write is reported, does not hold back the score, and can be tried again', () => {
    const { api, lms } = lmsWith();
    const set = api.LMSSetValue;
    api.LMSSetValue = (name, value) =>
      set.call(api, name === 'cmi.suspend_data' ? 'cmi.core.student_id' : name, value);
    expect([lms.save(valuesFor(materials, now)), api.cmi.core.score.raw]).toEqual([
      expect.stringContaining('error 403'),
      '70',
    ]);
    api.LMSSetValue = set;
    expect([lms.save(valuesFor(materials, now)), api.cmi.suspend_data]).toEqual([
      undefined,
      packState(materials.parts, now),
    ]);
  });

  test('in review, nothing is written', () => {
    const { api, lms } = lmsWith({ lesson_mode: 'review', lesson_status: 'passed' });
    lms.save(valuesFor(materials, now));
    expect(api.cmi.core.lesson_status).toBe('passed');
  });

  test('the API is found past a foreign frame, or in the opener', () => {
    const topOf = (fields) => {
      const frame = { ...fields };
      return Object.assign(frame, { parent: frame, top: frame });
    };
    const foreign = Object.defineProperty({ parent: topOf({ API: 'above' }) }, 'API', {
      get() {
        throw new Error('Blocked');
      },
    });
    expect(
      [{ parent: foreign }, topOf({ opener: topOf({ API: 'opener' }) }), topOf({})].map(findApi),
    ).toEqual(['above', 'opener', undefined]);
  });

  test('session times', () => {
    expect([0, 61_000, 30 * 3_600_000].map(sessionTime)).toEqual(['0000:00:00', '0000:01:01', '0030:00:00']);
  });
});

test('a package lists every file, withholds the solution, and has the encoder only for a lab that needs it', async () => {
  const unpack = async (changes) =>
    unzipSync(
      await scormPackage(await materialsFor(changes), async (path) =>
        bytes(path.endsWith('files.json') ? ['index.html'] : path),
      ),
    );
  const { 'imsmanifest.xml': manifest, ...files } = await unpack({ title: 'A <b> & "c"' });
  expect([...strFromU8(manifest).matchAll(/<file href="(.*?)"/g)].map(([, path]) => path)).toEqual(
    Object.keys(files),
  );
  expect(strFromU8(manifest)).toContain('<title>A &lt;b&gt; &amp; &quot;c&quot;</title>');
  expect(strFromU8(files['assignment.json'])).not.toContain('"solution"');
  expect(Object.keys(files)).toEqual(
    expect.arrayContaining(['lessons/primer.html', 'model/model_quantized.onnx']),
  );
  expect(Object.keys(await unpack({ items: assignment.items.slice(2) }))).toEqual([
    'imsmanifest.xml',
    'index.html',
    'assignment.json',
  ]);
});
