import { anyOf } from './words.ts';

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');
const MONTH =
  anyOf(`jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t|tember)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)?`);
const DAY = '\\d{1,2}(?:st|nd|rd|th)?';
const RELATIVE_DAYS = new Map(Object.entries({ yesterday: -1, today: 0, tonight: 0, tomorrow: 1 }));
const PERIOD_DAYS = new Map(Object.entries({ week: 7, weekend: 5, month: 31, year: 365 }));
const DAY_MS = 86_400_000;

/** A result must not depend on the clock, so "tomorrow" is counted from this day. */
export const MOCK_TODAY = '2027-01-04';

export const DATE_PATTERN = new RegExp(
  `\\b(?:\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?:T[\\d:]{5,8}Z?)?|\\d\\d?[/-]\\d\\d?[/-]\\d{4}|(?:next|this|last) (?:week(?:end)?|month|year)|(?:${DAY} (?:of )?${MONTH}|${MONTH}\\.? (?:the )?${DAY})(?:,? \\d{4})?|(?:(?:next|this) )?${anyOf(WEEKDAYS.join(' '))}|${anyOf([...RELATIVE_DAYS.keys()].join(' '))})\\b`,
  'gi',
);
export const TIME_PATTERN = /\b(?:\d{1,2}(?::\d\d)? ?[ap]m|\d{1,2}:\d\d(?::\d\d)?|noon|midnight)\b/gi;

function timestampOf(text: string): number {
  const today = new Date(MOCK_TODAY);
  const weekday = WEEKDAYS.findIndex((day) => text.endsWith(day));
  const [which = '', period = ''] = text.split(' ');
  const periodDays = PERIOD_DAYS.get(period);
  const relative =
    periodDays === undefined
      ? RELATIVE_DAYS.get(text)
      : periodDays * (['last', 'this', 'next'].indexOf(which) - 1);
  const offset = weekday < 0 ? relative : (weekday - today.getUTCDay() + 7) % 7 || 7;
  if (offset !== undefined) return today.getTime() + offset * DAY_MS;
  const [first = 1, second = today.getUTCFullYear(), third = 1] = (text.match(/\d+/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => text.includes(name));
  if (month >= 0) return Date.UTC(second, month, first);
  if (first > 31) return Date.UTC(first, second - 1, third);
  return first > 12 ? Date.UTC(third, second - 1, first) : Date.UTC(third, first - 1, second);
}

/** A match of `DATE_PATTERN` as YYYY-MM-DD. */
export const isoDate = (text: string): string =>
  new Date(timestampOf(text.toLowerCase())).toISOString().slice(0, 10);

/** A match of `TIME_PATTERN` as HH:MM. */
export function isoTime(text: string): string {
  const [hours = /noon/i.test(text) ? 12 : 0, minutes = 0] = (text.match(/\d+/g) ?? []).map(Number);
  const hour = /[ap]m$/i.test(text) ? (hours % 12) + (/pm$/i.test(text) ? 12 : 0) : hours % 24;
  return [hour, minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
}
