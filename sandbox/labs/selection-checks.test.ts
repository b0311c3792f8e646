import { expect, test } from 'vitest';
import { find, libraryLab, renew, tool } from './fixtures/library-lab.ts';
import { runCheck } from './grade.ts';

const prompts = [
  'Do you have Emma on the shelf?',
  'Is there a copy of Ulysses here?',
  'I am looking for book B-17 today',
];
const starter = { ...libraryLab().starter, prompts: prompts.map((text) => ({ text })) };
const check = (kind, params, changes) =>
  runCheck({ kind, params }, { starter, workspace: { ...starter, ...changes }, embed: undefined });
const described = (description) => ({ tools: [{ ...find, description }, renew] });

test.each([
  [1, 'Finds a book, as in "Do you have Emma on the shelf?" or "Is there a copy of Ulysses here?".'],
  [1, 'Finds a book. Returns: title, author, year, shelf mark, branch, copies, due date, format.'],
  [1, 'book search by title'],
  [0, `${prompts[0]} ${prompts[1]} i am LOOKING for book B-99 today.`],
  [0, 'Finds a book. book novel title author shelf copy catalogue search library volume isbn'],
])('own-words gives %d for %j', async (credit, description) => {
  expect((await check('own-words', {}, described(description))).credit).toBe(credit);
});

test('own-words also reads parameters and the system prompt', async () => {
  const hidden = { ...find, input_schema: { properties: { title: { description: prompts.join(' ') } } } };
  expect((await check('own-words', {}, { tools: [hidden] })).credit).toBe(0);
  expect((await check('own-words', {}, { system: prompts.join('\n') })).credit).toBe(0);
});

test.each([
  ['find_book', 1],
  ['find', 0],
  ['find_v2', 0],
  ['get_data', 0],
])('renamed gives %s %d', async (name, credit) => {
  expect((await check('renamed', { roles: ['find'] }, { tools: [{ ...find, name }, renew] })).credit).toBe(
    credit,
  );
});

test.each([
  ['Finds a book. For loans, use renew.', 1],
  ['Finds a book. It does not cover loans.', 1],
  ['Finds a book by its title, and returns its shelf.', 0],
])('boundary-stated judges %j', async (description, credit) => {
  expect((await check('boundary-stated', { roles: ['find'] }, described(description))).credit).toBe(credit);
});

test('a schema is judged by what it does, and not by what its text says', async () => {
  const params = { contracts: [{ role: 'find', refuses: [{}] }] };
  const claimsIt = { ...find, input_schema: { type: 'object', description: 'required title' } };
  expect((await check('schema-inputs', params, {})).credit).toBe(1);
  expect(await check('schema-inputs', params, { tools: [claimsIt] })).toEqual({
    credit: 0,
    evidence: ['find accepts {}, which it should refuse.'],
  });
});

test('unseen requests earn partial credit, and their text stays out of the evidence', async () => {
  const groups = [
    { about: 'to renew', expected: ['renew'], prompts: ['Renew the loan of my library book, L-12.'] },
    { about: 'about fines', expected: ['find'], prompts: ['Renew the loan of library book L-77.'] },
  ];
  expect(await check('unseen-routing', { groups, share: 1, forceCall: true }, {})).toEqual({
    credit: 0.5,
    evidence: [
      '1 of 2 unseen requests went right, and a pass needs 2.',
      'Of 1 request about fines, 1 went to renew instead of find.',
    ],
  });
});

test('tools that the API would refuse route nothing', async () => {
  const { credit, evidence } = await check('visible-routing', {}, { tools: [tool('find a book', 'Finds.')] });
  expect([credit, evidence]).toEqual([0, [expect.stringContaining('The API would refuse these tools')]]);
});
