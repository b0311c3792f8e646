import { z } from '../../../sandbox/zod.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

function isZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en-GB', { timeZone }));
  } catch {
    return false;
  }
}

/** A time on the wall clock of a place, so that it stays what the instructor typed whatever the season. */
export const dueSchema = z.object({
  local: z.iso
    .datetime({ local: true, precision: -1, error: 'Write the time as 2027-03-28T17:00' })
    .refine((local) => !local.endsWith('Z'), 'Leave out the Z: the zone says where the time applies'),
  zone: z.string().refine(isZone, 'Name a time zone, such as Europe/London'),
});

export type Due = z.infer<typeof dueSchema>;

function offsetAt(time: number, timeZone: string): number {
  const name = new Date(time).toLocaleString('en-US', { timeZone, timeZoneName: 'longOffset' });
  const [, sign = '+', hours = '0', minutes = '0'] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
  return Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * MINUTE;
}

export interface Deadline {
  time: number;
  /** Set when a change of the clocks skips the time or repeats it. The later reading is taken. */
  oddity?: 'skipped' | 'repeated';
}

export function deadlineOf({ local, zone }: Due): Deadline {
  const wall = Date.parse(`${local}Z`);
  const readings = [...new Set([wall - DAY, wall + DAY].map((near) => wall - offsetAt(near, zone)))];
  const real = readings.filter((time) => time + offsetAt(time, zone) === wall);
  if (real.length === 0) return { time: Math.max(...readings), oddity: 'skipped' };
  return { time: Math.max(...real), oddity: real.length > 1 ? 'repeated' : undefined };
}

/** The whole of the due minute is on time, so "23:59" means the end of the day. */
export const isLate = (time: number, deadline: Deadline): boolean => time >= deadline.time + MINUTE;

export const localZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const timeIn = (time: number, timeZone: string): string =>
  new Date(time).toLocaleString('en-GB', {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });

/** The deadline where it was set and, when their clocks differ, where the reader is. */
export function describeDue(due: Due, readerZone: string): string {
  const { time } = deadlineOf(due);
  const there = `${timeIn(time, due.zone)} (${due.zone.replaceAll('_', ' ')})`;
  const isSameClock = offsetAt(time, due.zone) === offsetAt(time, readerZone);
  return isSameClock ? there : `${there}, which is ${timeIn(time, readerZone)} where you are`;
}
