import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  bank,
  flagsIn,
  gradeAll,
  lab,
  labEntry,
  materialsFor,
  perfect,
  pointsIn,
  question,
  submit,
} from '../fixtures/course.ts';
import { feedbackZip } from './feedback.ts';
import { failedChecks, questionFigures, shareOf, summaryOf, taskColumns } from './statistics.ts';

const labPoints = async (entry) => pointsIn(await gradeAll([submit('Ada', '1', { 'own-lab': entry })]))[0][1];

describe('marking', () => {
  test('an edited score changes nothing', async () => {
    const honest = submit('Ada', '1', {
      'own-lab': labEntry({ system: '' }),
      one: { chosen: ['b'] },
      two: { chosen: ['a', 'b', 'c', 'd'] },
    });
    const forged = JSON.parse(JSON.stringify({ ...honest, score: 100, points: 10 }));
    Object.assign(forged.entries['lab:own-lab'], { result: { score: 1, passed: true } }).lab.hasPassed = true;
    Object.assign(forged.entries['question:one'], { stamp: 'another', correct: true });
    expect(pointsIn(await gradeAll([forged]))).toEqual([['Ada', 0]]);
  });

  test('a lab earns its gain on the starter, and nothing when left as it started', async () => {
    expect(await labPoints(labEntry({ ...lab.solution, system: '' }))).toBe(5.34);
    expect(await labPoints(labEntry({}))).toBe(0);
    expect(await labPoints(labEntry({ system: lab.starter.system, model: 'not-editable' }))).toBe(0);
  });

  test('tinkering after a pass costs nothing, and an unchecked repair still counts', async () => {
    expect(await labPoints({ ...labEntry({ toolChoices: 'broken' }), checked: lab.solution })).toBe(8);
    expect(await labPoints({ ...labEntry(lab.solution), checked: { system: '' } })).toBe(8);
  });

  test.each([{ toolChoices: 7 }, { system: 'word '.repeat(30_000) }])(
    'a lab that cannot be graded costs only itself (%#)',
    async (edits) => {
      const results = await gradeAll([submit('Ada', '1', { ...perfect, 'own-lab': labEntry(edits) })]);
      expect([pointsIn(results), flagsIn(results)]).toEqual([[['Ada', 2]], [['ungraded']]]);
    },
  );

  test('keys such as __proto__ reach nothing', async () => {
    await labPoints(labEntry({ '__proto__.polluted': 1, 'constructor.prototype.polluted': 1 }));
    expect(Object.hasOwn(Object.prototype, 'polluted')).toBe(false);
    expect(pointsIn(await gradeAll([submit('__proto__', 'constructor')]))).toEqual([['__proto__', 10]]);
  });
});

describe('when the course has changed since the assignment was set', () => {
  test('either key of a changed question is right', async () => {
    const from = await materialsFor({}, [question('one', ['d']), bank[1]]);
    const answers = ['a', 'd', 'b'].map((option, index) =>
      submit(`L${index}`, `${index}`, { one: { chosen: [option] } }),
    );
    const results = await gradeAll(answers, { from });
    expect(results.learners.map(({ score }) => score.points)).toEqual([1, 1, 0]);
    expect([results.notes, flagsIn(results)[0]]).toEqual([
      [expect.stringContaining('Question 1 has changed')],
      ['content'],
    ]);
  });

  test('a withdrawn question counts for nobody, as does one that is left out', async () => {
    const results = await gradeAll([submit('Ada', '1')], {
      from: await materialsFor({}, [bank[1]]),
      adjustments: { leftOut: ['question:two'] },
    });
    expect(results.learners[0].score).toEqual({ points: 8, possible: 8, percent: 100, passed: true });
    expect(results.notes).toEqual([expect.stringContaining('"one" is no longer in the course')]);
  });

  test('another engine or revision is flagged and still graded', async () => {
    const ada = submit('Ada', '1');
    const results = await gradeAll([
      { ...ada, engine: 'older', assignment: { ...ada.assignment, revision: 'older' } },
    ]);
    expect([pointsIn(results), flagsIn(results)]).toEqual([[['Ada', 10]], [['revision', 'engine']]]);
  });
});

describe('resubmissions', () => {
  const first = submit('Zoë Adams', 'S1', perfect, { at: '2027-03-02T10:00:00Z' });
  const second = submit('ADAMS, Zoe', ' s1', { one: { chosen: ['a'] } }, { at: '2027-03-03T10:00:00Z' });

  test('the latest counts in any order of arrival, or the best where that is the rule', async () => {
    for (const files of [
      [first, second],
      [second, first],
    ]) {
      const results = await gradeAll(files);
      expect([pointsIn(results), results.setAside[0].reason]).toEqual([[['ADAMS, Zoe', 1]], 'replaced']);
      expect(
        pointsIn(await gradeAll(files, { from: await materialsFor({ resubmissions: 'best' }) })),
      ).toEqual([['Zoë Adams', 10]]);
    }
  });

  test('a corrected name is the same learner, and a second person with the id is not', async () => {
    const later = { at: '2027-03-04T10:00:00Z' };
    expect(
      pointsIn(await gradeAll([first, submit('Zoey A', 'S1', {}, { ...later, origin: first.origin })])),
    ).toEqual([['Zoey A', 0]]);
    const results = await gradeAll([first, submit('Bob', 'S1', {}, later)]);
    expect([pointsIn(results), flagsIn(results)]).toEqual([
      [
        ['Bob', 0],
        ['Zoë Adams', 10],
      ],
      [['shared-id'], ['shared-id']],
    ]);
  });

  test('007 and 7 are two people', async () => {
    expect((await gradeAll([submit('Sam', '007'), submit('Sam', '7')])).learners).toHaveLength(2);
  });
});

test('lateness is judged in the assignment’s zone, on the day that the clocks change', async () => {
  const from = await materialsFor({ due: { local: '2027-03-28T17:00', zone: 'Europe/London' } });
  const files = ['16:00:59', '16:01:00'].map((time, index) =>
    submit(`L${index}`, `${index}`, perfect, { at: `2027-03-28T${time}Z` }),
  );
  expect(flagsIn(await gradeAll(files, { from }))).toEqual([[], ['late']]);
});

test('identical sentences are found through case and spacing, and the same setting is not copying', async () => {
  const text = 'Under auto the model may answer in text. Only any will guarantee that it calls a tool.';
  const explained = (name, explanation) =>
    submit(name, name, { 'own-lab': labEntry(lab.solution, { explanation }) });
  const results = await gradeAll([
    explained('A', text),
    explained('B', `  ${text.toUpperCase()}`),
    explained('C', 'Use any.'),
    explained('D', 'Use any.'),
  ]);
  expect(flagsIn(results)).toEqual([['identical'], ['identical'], [], []]);
  expect(results.identical).toMatchObject([{ what: 'explanation', text }]);
});

test('a file copied under another name is flagged', async () => {
  const ada = submit('Ada', '1');
  expect(flagsIn(await gradeAll([ada, { ...ada, learner: { name: 'Bob', id: '2' } }]))).toEqual([
    ['shared-origin'],
    ['shared-origin'],
  ]);
});

describe('a class of three', async () => {
  const files = [
    submit('Ada', '1'),
    submit('<img src=x onerror=alert(1)>', '../2', {
      'own-lab': labEntry({ system: 'Answer politely.' }),
      one: { chosen: ['c'] },
    }),
    submit('Cy', '3', { one: { chosen: ['c'] }, two: { chosen: ['b', 'c'] } }),
  ];
  const results = await gradeAll(files, {
    adjustments: { overrides: [{ learner: '3 cy', points: 7, comment: '<b>Oral</b> retake' }] },
  });

  test('an override replaces the total and decides the pass', () => {
    expect(results.learners[2]).toMatchObject({
      earned: { points: 1, passed: false },
      score: { points: 7, passed: true },
    });
  });

  test('an override stops at the points possible when a part is left out afterwards', async () => {
    const adjustments = { overrides: [{ learner: '3 cy', points: 7 }], leftOut: ['lab:own-lab'] };
    const { learners } = await gradeAll(files, { adjustments });
    expect(learners[2].score).toMatchObject({ points: 2, possible: 2, percent: 100 });
  });

  test('the figures', () => {
    expect(summaryOf(results.learners)).toEqual({
      mean: 56.67,
      median: 70,
      passed: 2,
      bands: [1, 0, 0, 0, 0, 0, 0, 1, 0, 1],
    });
    expect(
      taskColumns(results.parts).map((column) => [column.task, shareOf(results.learners[2], column)]),
    ).toEqual([
      ['2.1', 0],
      ['2.2', 1],
      ['Other', 0],
    ]);
    expect(failedChecks(results)).toMatchObject([{ title: 'A call is forced', failed: 1, graded: 2 }]);
    const [hardest] = questionFigures(results);
    expect([hardest.part.id, hardest.shareRight, hardest.options[0]]).toMatchObject([
      'one',
      1 / 3,
      { id: 'c', chosenBy: 2 },
    ]);
  });

  test('each learner’s feedback is theirs alone, under a safe name, with text as text', () => {
    const pages = unzipSync(feedbackZip(results));
    expect(Object.keys(pages)).toEqual(['2-img-src-x-onerror-alert-1.html', '1-ada.html', '3-cy.html']);
    const [hostile, , cy] = Object.values(pages).map((page) => strFromU8(page));
    expect(hostile).not.toMatch(/<img|Ada/);
    expect(hostile).toMatch(/Not met:<\/b> A call is forced.*your choice:<\/b> Option c<br>Why c/s);
    expect(cy).toContain('&lt;b&gt;Oral&lt;/b&gt; retake');
  });
});
