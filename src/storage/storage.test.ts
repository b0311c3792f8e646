import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../sandbox/input-error.ts';
import { limits } from '../../sandbox/limits.ts';
import { readBackup } from './backup-format.ts';
import { studyEventSchema } from './events.ts';
import { mergeLogs } from './merge.ts';

const frozen = readFileSync(new URL('fixtures/backup-v1.json', import.meta.url), 'utf8');

test('merging is a union, whatever the order, grouping or repetition', async () => {
  const log = fc.array(
    fc.record({
      id: fc.constantFrom(...'abcdefgh'),
      at: fc.integer({ min: 1, max: 5 }),
      type: fc.constant('lesson-read'),
    }),
  );
  await fc.assert(
    fc.property(log, log, log, (a, b, c) => {
      const merged = mergeLogs(a, b, c);
      expect(mergeLogs(mergeLogs(c, b), a, a)).toEqual(merged);
      expect(merged.map(({ id }) => id).sort()).toEqual(
        [...new Set([...a, ...b, ...c].map(({ id }) => id))].sort(),
      );
    }),
  );
});

describe('a backup', () => {
  test('of version 1 opens whole, with every kind of event', () => {
    const { events, drafts } = JSON.parse(frozen);
    expect(readBackup(frozen)).toEqual({ events, drafts });
    expect(new Set(events.map(({ type }) => type)).size).toBe(studyEventSchema.options.length);
  });

  test.for([
    [frozen.replace('"version": 1', '"version": 2'), /newer Toolwright/],
    [frozen.replace('"correct": true', '"correct": "yes"'), /damaged at events\.\d+\.correct/],
    [frozen.slice(0, 200), /not valid JSON/],
    ['{"tools": []}', /not a Toolwright backup/],
    ['['.repeat(65) + ']'.repeat(65), /limit of 64/],
    [' '.repeat(limits.bulkFileBytes + 1), /limit of 100 MB/],
  ])('is refused with its cause (%#)', ([text, cause]) => {
    expect(() => readBackup(text)).toThrow(cause);
  });

  test('with any damage is read whole or refused clearly', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(frozen.length), fc.nat(30), fc.string(), (at, cut, junk) => {
        const damaged = frozen.slice(0, at) + junk + frozen.slice(at + cut);
        const outcome = Promise.try(() => readBackup(damaged));
        return outcome.then(
          ({ events }) => events.length === JSON.parse(damaged).events.length,
          (error) => error instanceof InputError,
        );
      }),
    );
  });
});
