import { describe, expect, test } from 'vitest';
import { bytes, flagsIn, gradeAll, submit } from '../fixtures/course.ts';
import { readOverrides } from './read-overrides.ts';
import { readPoints } from './read-points.ts';
import { readRoster } from './roster.ts';

const peopleIn = (content) => readRoster(bytes(content)).people.map(({ id, name }) => [id, name]);

test('a semicolon roster’s header is not a student, and its ids stay text', () => {
  expect(peopleIn('id;label\n007;Learner A')).toEqual([['007', 'Learner A']]);
});

test('a byte-order mark does not hide the header', () => {
  expect(peopleIn('\ufeffid,label\n1,Élève')).toEqual([['1', 'Élève']]);
});

test.each([
  ['tabs', 'id\tname\n007\tZoë Adams\n008\tBob Li\n'],
  ['other case, padding and order', ' Full Name , STUDENT_ID \n Zoë Adams , 007\nBob Li,008'],
  ['blank rows and mixed line ends', '\r\nid,name\r\n\r\n007,Zoë Adams\n,\n008,Bob Li\r'],
  [
    'a title that holds another delimiter',
    'Class list, spring, 2027\nName\n\nid;name\n007;Zoë Adams\n008;Bob Li',
  ],
  ['Excel’s separator line', 'sep=;\nid;name\n007;Zoë Adams\n008;Bob Li'],
  ['ids guarded as text', 'id,name\n="007",Zoë Adams\n\'008,Bob Li'],
  ['a repeated header and a repeated row', 'id,name\n007,Zoë Adams\nid,name\n008,Bob Li\n007,Zoë Adams'],
  ['an empty first column', ',id,name,\n,007,Zoë Adams,\n,008,Bob Li,'],
  ['a code fence and a rule', '```csv\nid,name\n--,--\n007,Zoë Adams\n008,Bob Li\n```'],
  ['a total at the foot', 'id,name\n007,Zoë Adams\n008,Bob Li\nTotal,2'],
  [
    'Moodle’s columns',
    'First name,Surname,ID number,Email address\nZoë,Adams,007,z@example.com\nBob,Li,008,b@example.com',
  ],
  [
    'Canvas’s extra rows',
    'Student,ID,SIS User ID,Lab (1)\n,,,Manual Posting\n    Points Possible,,,10\nZoë Adams,51,007,\nBob Li,52,008,\n"Student, Test",99,,',
  ],
])('a roster with %s reads like the clean one', (_, text) => {
  expect(peopleIn(text)).toEqual([
    ['007', 'Zoë Adams'],
    ['008', 'Bob Li'],
  ]);
});

test.each([
  ['', 'is empty'],
  ['007,Zoë Adams', 'no header'],
  ['id,name\n', 'no learners'],
  ['id,name\n007,Adams, Zoë', 'more cells in row 2'],
  ['id,name\n007,"Zoë\n008,Bob', 'quotation mark in row 2'],
  ['id,name\n1.23457E+11,Zoë', 'rounded it'],
  [Uint8Array.from(Buffer.from('id,name\n1,Élève', 'latin1')), 'CSV UTF-8'],
  [Uint8Array.from(Buffer.from('id,name\n1,Bob', 'utf16le')), 'CSV UTF-8'],
])('an unusable roster is refused with its cause (%#)', (content, cause) => {
  expect(() => readRoster(bytes(content))).toThrow(cause);
});

describe('matching', () => {
  const roster =
    'id,email,name\n007,zoe@example.com,Zoë Adams\n008,bob@example.com,Bob Li\n009,cy@example.com,Cy Young';
  const places = ({ learners }) => learners.map(({ person }) => person?.id);

  test('by any id, then by name with a flag, and who is left is missing', async () => {
    const results = await gradeAll(
      [submit('Zoe', 'ZOE@example.com'), submit('Li, Bob', '8'), submit('Eve', '666')],
      { roster },
    );
    expect([places(results), flagsIn(results)]).toEqual([
      [undefined, '008', '007'],
      [['unmatched'], ['check-match'], []],
    ]);
    expect(results.missing.map(({ name }) => name)).toEqual(['Cy Young']);
  });

  test('a mistyped id does not take its owner’s place, whether or not they handed in', async () => {
    const slip = submit('Bob Li', '007');
    expect(places(await gradeAll([slip, submit('Zoë Adams', '007')], { roster }))).toEqual(['008', '007']);
    expect(places(await gradeAll([slip], { roster }))).toEqual(['008']);
  });

  test('the instructor’s choice settles it', async () => {
    const results = await gradeAll([submit('Eve', '666')], {
      roster,
      adjustments: { overrides: [{ learner: '666 eve', rosterId: '009' }] },
    });
    expect([places(results), flagsIn(results)]).toEqual([['009'], [[]]]);
  });
});

describe('overrides from a sheet', async () => {
  const results = await gradeAll([submit('Ada', 's1'), submit('Bob', 's2')]);
  const read = (text) => readOverrides(bytes(text), results);

  test('a decimal comma reads as a decimal', () => {
    expect(read('id;score\ns1;7,5')).toEqual([{ learner: 's1 ada', points: 7.5 }]);
    expect(read('ID,Score,Comment\nS1,"7,5",\ns2,,Well done')).toEqual([
      { learner: 's1 ada', points: 7.5 },
      { learner: 's2 bob', comment: 'Well done' },
    ]);
  });

  test.each([
    ['id;score\ns1;1,234', 'Row 2 of the overrides: "1,234" could mean 1234 or 1.234'],
    ['id,score\ns1,7,5', 'more cells in row 2'],
    ['id,score\ns1,75', 'more than the 10 points possible'],
    ['id,score\ns1,seven', 'not a number'],
    ['id,score\ns9,1', 'no submission has the id "s9"'],
    ['id,score\ns1,1\ns1,2', 'in row 2 too'],
    ['id,name\ns1,Ada', 'needs a column'],
  ])('%j is refused', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  test('figures that can mean only one thing are read', () => {
    expect(['7', '7.5', ' 0,125 ', '.5', '10,00'].map((text) => readPoints(text, ''))).toEqual([
      7, 7.5, 0.125, 0.5, 10,
    ]);
  });
});
