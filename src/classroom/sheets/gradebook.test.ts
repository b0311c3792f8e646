import * as fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { gradeAll, materialsFor, submit } from '../fixtures/course.ts';
import { columnNamed, fillGradebook, likeliestColumn } from './fill-gradebook.ts';
import { canvasGradebook, moodleGradebook, plainGradebook } from './gradebook.ts';
import { writeCsv } from './write-csv.ts';

const files = [submit('Élève', '007'), submit('Bob', '008', { one: { chosen: ['a'] } })];
const linesOf = (csv) => csv.replace('\ufeff', '').trimEnd().split('\r\n');
const cellsOf = (csv) => Papa.parse<string[]>(csv, { delimiter: ',', newline: '\r\n' }).data.flat();

async function filled(roster) {
  const results = await gradeAll(files, { roster });
  const { csv, notes } = fillGradebook(results, likeliestColumn(results.roster.sheet, 'Week 1'));
  return { lines: linesOf(csv), notes: notes.join(' ') };
}

test('the plain gradebook has a byte-order mark, whole ids, each part and who is missing', async () => {
  const csv = plainGradebook(await gradeAll(files, { roster: 'id,name\n007,Élève\n008,Bob\n009,Cy' }));
  expect(csv[0]).toBe('\ufeff');
  expect(linesOf(csv)).toEqual([
    'ID,Name,Points,Possible,Percent,Result,Handed in,Comment,Flags,Lab 1: own-lab,Question 1: one,Question 2: two',
    '008,Bob,1,10,10,Not passed,2027-03-02T10:00:00.000Z,,,0,1,0',
    '007,Élève,10,10,100,Passed,2027-03-02T10:00:00.000Z,,,8,1,1',
    '009,Cy,,10,,Missing,,,,,,',
  ]);
});

test('Canvas gets a title that it will import, and Moodle nobody whom it does not know', async () => {
  const results = await gradeAll(files, {
    from: await materialsFor({ title: 'Final Score (12)' }),
    roster: 'id,name\n007,Élève',
  });
  expect(linesOf(canvasGradebook(results))).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Final-Score [12]',
    'Points Possible,,,,,10',
    'Élève,,007,007,,10',
  ]);
  expect(linesOf(moodleGradebook(results))).toEqual([
    'ID number,Full name,Final Score (12),Feedback',
    '007,Élève,10,',
  ]);
});

describe('formulas', () => {
  test('stay text in names, ids, comments and headers, in every gradebook', async () => {
    const results = await gradeAll([submit('=1+1', '@SUM(A1)')], {
      from: await materialsFor({ title: '+cmd|x' }),
      roster: 'id,name,=evil()\n@SUM(A1),=1+1,-2+3',
      adjustments: { overrides: [{ learner: '@sum(a1) 1 1', comment: '=HYPERLINK("x")\nmore' }] },
    });
    const all = [plainGradebook, canvasGradebook, moodleGradebook].map((write) => write(results));
    const cells = [...all, fillGradebook(results, undefined).csv].flatMap(cellsOf);
    expect(cells.filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
    expect(cells).toEqual(
      expect.arrayContaining(["'=1+1", "'+cmd|x", "'=evil()", '\'=HYPERLINK("x")\nmore']),
    );
  });

  test('any text comes back whole, behind an apostrophe at most', async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...'=+-@ \t\n",;a1') }), (text) => {
        const [, cell] = cellsOf(writeCsv([['first', text, 'last']]));
        expect([text, `'${text}`]).toContain(cell);
        expect(cell).not.toMatch(/^\s*[=+@]|^\s*-.*[a=+]/);
      }),
    );
  });
});

describe('filling in an export', () => {
  const canvas = (title) =>
    `Student,ID,SIS User ID,SIS Login ID,Section,${title},Current Score\n,,,,,Manual Posting,\n    Points Possible,,,,,20.00,(read only)\n"Un, Élève",51,007,eleve,A,,50\nBob,52,008,bob,A,EX,\nCy,53,009,cy,A,3.00,`;

  test('Canvas: the column is found and scaled, and excused or absent learners are untouched', async () => {
    const { lines, notes } = await filled(canvas('Week 1 (901)'));
    expect(lines).toEqual(
      canvas('Week 1 (901)')
        .replace('eleve,A,,', 'eleve,A,20,')
        .replace('    Points Possible', '"    Points Possible"')
        .split('\n'),
    );
    expect(notes).toMatch(/scaled from 10 points to the column’s 20.*excused: 1/);
  });

  test('Canvas: moved columns and other spaces or brackets change neither the class nor the scale', async () => {
    const roster =
      'SIS User ID,Week 1 （901）,Student\n,20,Points\u00a0Possible\n007,,Élève\nabc,,"Student, Test"';
    expect((await filled(roster)).lines[2]).toBe('007,20,Élève');
    expect((await gradeAll(files, { roster })).missing).toEqual([]);
  });

  test('Canvas: with no column of that title, one is added after the section', async () => {
    const { lines } = await filled(canvas('Week 10 (902)'));
    expect(lines.map((line) => cellsOf(line)[5])).toEqual(['Week 1', '', '10', '10', '1', '']);
  });

  test('semicolons and decimal commas are kept', async () => {
    const { lines } = await filled(
      'Student;ID;SIS User ID;Week 1 (901)\nPoints Possible;;;7,50\nBob;52;008;',
    );
    expect(lines.map((line) => line.replaceAll('"', ''))).toEqual([
      'Student;ID;SIS User ID;Week 1 (901)',
      'Points Possible;;;7,50',
      'Bob;52;008;0,75',
    ]);
  });

  test('Moodle: the real grade is filled, and a dash stays a dash', async () => {
    const header = 'First name,Last name,ID number,Assignment: Week 1 (Percentage),Assignment: Week 1 (Real)';
    expect((await filled(`${header}\nBob,B,008,-,-\nCy,C,009,-,-`)).lines).toEqual([
      header,
      'Bob,B,008,-,1',
      'Cy,C,009,-,-',
    ]);
  });

  test('Moodle’s grading worksheet is scaled to its maximum', async () => {
    expect(
      (await filled('Identifier,Full name,Grade,Maximum Grade\nParticipant 4,Bob,,100.00')).lines[1],
    ).toBe('Participant 4,Bob,10,100.00');
  });

  test('a column of ids cannot be chosen', async () => {
    const { roster } = await gradeAll(files, { roster: canvas('Week 1 (901)') });
    expect(columnNamed(roster.sheet, 'week 1')).toBe(5);
    expect(() => columnNamed(roster.sheet, 'ID')).toThrow('It has "Week 1 (901)".');
  });
});
