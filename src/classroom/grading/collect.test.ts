import * as fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { assignment, bytes, source, submit } from '../fixtures/course.ts';
import { collect } from './collect.ts';

const [ada, bob, cy] = [submit('Ada', '1'), submit('Bob', '2'), submit('Cy', '3')];
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytes(content)])));

async function outcome(...sources) {
  const { received, setAside } = await collect(sources, assignment);
  return {
    names: received.map(({ submission }) => submission.learner.name),
    causes: setAside.map(({ file, cause }) => `${file}: ${cause}`),
  };
}

/** Overwrites a field of the first entry in a zip's central directory. */
function withDirectoryField(archive, offset, value) {
  const copy = Buffer.from(archive);
  copy.writeUInt32LE(value, copy.indexOf('PK\x01\x02', 0, 'latin1') + offset);
  return new Uint8Array(copy);
}

test.each([
  ['', 'is empty'],
  ['%PDF-1.7', 'not a submission'],
  [new Uint8Array([0xff, 0xd8, 0xff]), 'not a submission'],
  [JSON.stringify(ada).slice(0, 99), 'not valid JSON'],
  [{ tools: [] }, 'not a submission'],
  [assignment, 'is an assignment, not a submission'],
  [{ ...ada, version: 2 }, 'newer version'],
  [{ ...ada, handedInAt: 'yesterday' }, 'damaged at handedInAt'],
  [
    { ...ada, assignment: { ...ada.assignment, id: 'week-2', title: 'Week 2' } },
    'another assignment, "Week 2"',
  ],
  [`{"a":${'['.repeat(100)}${']'.repeat(100)}}`, 'limit of 64'],
  [' '.repeat(11 * 1024 * 1024), 'limit of 10 MB'],
  [JSON.stringify(bob, null, 4), 'a copy of bob.json'],
])('a bad file is listed with its cause, and the rest go on (%#)', async (content, cause) => {
  const { names, causes } = await outcome(
    source('bob.json', bob),
    source('x.json', content),
    source('cy.json', cy),
  );
  expect([names, causes]).toEqual([['Bob', 'Cy'], [expect.stringContaining(cause)]]);
});

test('zips from Canvas, Moodle and a Mac are opened, and their clutter passed over', async () => {
  const canvas = zip({ 'ada_LATE_101_9001_1-week-1.submission-1.json': ada });
  const moodle = zip({
    'Bob B_77_assignsubmission_file_/': '',
    'Bob B_77_assignsubmission_file_/2.json.txt': bob,
    'Cy Ç_78_assignsubmission_file_/work.zip': zip({ 'cy.json': cy, '__MACOSX/._cy.json': 'x' }),
    '__MACOSX/Bob B/._2.json': 'x',
    '.DS_Store': 'x',
    'folder\\Thumbs.db': 'x',
  });
  expect(await outcome(source('submissions.zip', canvas), source('MOODLE.ZIP', moodle))).toEqual({
    names: ['Ada', 'Bob', 'Cy'],
    causes: [],
  });
});

test('a bomb, honest or not about its size, costs only its own place', async () => {
  const archive = zip({ 'bomb.json': new Uint8Array(30 * 1024 * 1024), 'ada.json': ada });
  const UNPACKED_SIZE = 24;
  expect(
    await outcome(source('a.zip', archive), source('b.zip', withDirectoryField(archive, UNPACKED_SIZE, 100))),
  ).toEqual({
    names: ['Ada'],
    causes: [
      'a.zip/bomb.json: The file is larger than the limit of 10 MB.',
      'b.zip/bomb.json: The zip states a false size for this file.',
      'b.zip/ada.json: It is a copy of a.zip/ada.json.',
    ],
  });
});

test('many middling files cannot use up the room of the real ones', async () => {
  const filler = new Uint8Array(400_000);
  const inner = zip({ a: filler, b: filler, c: filler, 'ada.json': ada });
  const { names, causes } = await outcome(source('all.zip', zip({ 'inner.zip': inner })));
  expect([names, causes.at(-1)]).toEqual([['Ada'], expect.stringContaining('limit of 1 MB')]);
});

test('a damaged entry, a cut zip and a nest of zips are each explained', async () => {
  const METHOD = 10;
  const { names, causes } = await outcome(
    source('a.zip', withDirectoryField(zip({ 'ada.json': ada, 'bob.json': bob }), METHOD, 99)),
    source('cut.zip', zip({ 'cy.json': cy }).slice(0, 200)),
    source('nest.zip', zip({ '2.zip': zip({ '3.zip': zip({ 'cy.json': cy }) }) })),
  );
  expect(names).toEqual(['Bob']);
  expect(causes).toEqual([
    expect.stringMatching(/ada.json: .*password/),
    expect.stringMatching(/cut.zip: .*cut short/),
    expect.stringContaining('inside two others'),
  ]);
});

test('past 5,000 files, the limit is named', async () => {
  await expect(collect(Array(5001).fill(source('a.json', ada)), assignment)).rejects.toThrow(
    'limit of 5,000',
  );
  const crowded = zip(Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`${index}.json`, ''])));
  expect((await outcome(source('a.zip', crowded))).causes).toEqual([
    expect.stringContaining('limit of 5,000'),
  ]);
});

test('no damage to a zip stops the next file', async () => {
  const archive = zip({ 'ada.json': ada });
  await fc.assert(
    fc.asyncProperty(fc.nat(archive.length - 1), fc.nat(255), async (at, byte) => {
      expect(
        (await outcome(source('a.zip', archive.with(at, byte)), source('bob.json', bob))).names,
      ).toContain('Bob');
    }),
  );
});
