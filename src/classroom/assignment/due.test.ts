import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { deadlineOf, describeDue, dueSchema, isLate } from './due.ts';

test.each([
  ['2027-01-15T17:00', 'Europe/London', '2027-01-15T17:00', undefined],
  ['2027-07-15T17:00', 'Europe/London', '2027-07-15T16:00', undefined],
  ['2027-03-28T17:00', 'Europe/London', '2027-03-28T16:00', undefined],
  ['2027-03-28T01:30', 'Europe/London', '2027-03-28T01:30', 'skipped'],
  ['2027-10-31T01:30', 'Europe/London', '2027-10-31T01:30', 'repeated'],
  ['2027-03-14T02:30', 'America/New_York', '2027-03-14T07:30', 'skipped'],
  ['2027-11-07T01:30', 'America/New_York', '2027-11-07T06:30', 'repeated'],
  ['2027-04-04T01:45', 'Australia/Lord_Howe', '2027-04-03T15:15', 'repeated'],
  ['2027-01-01T00:00', 'Asia/Kathmandu', '2026-12-31T18:15', undefined],
  ['2027-01-01T00:00', 'America/St_Johns', '2027-01-01T03:30', undefined],
  ['2027-01-01T00:00', 'Pacific/Kiritimati', '2026-12-31T10:00', undefined],
])('%s in %s is %s UTC', (local, zone, utc, oddity) => {
  expect(deadlineOf({ local, zone })).toEqual({ time: Date.parse(`${utc}Z`), oddity });
});

test('the clocks of any zone show the time that was typed', async () => {
  const dates = fc.date({ min: new Date('2026-01-01'), max: new Date('2030-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(dates, fc.constantFrom(...Intl.supportedValuesOf('timeZone')), (date, zone) => {
      const local = date.toISOString().slice(0, 16);
      const { time, oddity } = deadlineOf({ local, zone });
      fc.pre(oddity !== 'skipped');
      expect(new Date(time).toLocaleString('sv-SE', { timeZone: zone })).toBe(
        `${local.replace('T', ' ')}:00`,
      );
    }),
  );
});

test('the whole of the due minute is on time', () => {
  const deadline = deadlineOf({ local: '2027-06-01T23:59', zone: 'UTC' });
  expect(isLate(Date.parse('2027-06-01T23:59:59.999Z'), deadline)).toBe(false);
  expect(isLate(Date.parse('2027-06-02T00:00:00Z'), deadline)).toBe(true);
});

test('a reader elsewhere is also given their own time', () => {
  const due = { local: '2027-03-20T17:00', zone: 'America/New_York' };
  expect(describeDue(due, 'Europe/London')).toMatch(/17:00.*New York.*21:00.*where you are/);
  expect(describeDue(due, 'America/Toronto')).not.toContain('where you are');
});

test.each([
  ['2027-02-30T10:00', 'UTC'],
  ['2027-02-01T10:00Z', 'UTC'],
  ['tomorrow', 'UTC'],
  ['2027-02-01T10:00', 'Mars/Olympus'],
])('%s in %s is refused', (local, zone) => {
  expect(dueSchema.safeParse({ local, zone }).success).toBe(false);
});
