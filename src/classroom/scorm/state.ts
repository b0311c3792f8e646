import { noWork } from '../../../sandbox/labs/lab-work.ts';
import type { Part, QuestionPart } from '../assignment/materials.ts';
import { STAMP_LENGTH, stampOf } from '../assignment/stamps.ts';
import { CREDIT_STEPS } from '../work/lab-credit.ts';
import { type Entry, entryOf, type Work, withEntry } from '../work/work.ts';

// `cmi.suspend_data` is a version, a mark for "handed in", then nine characters for each part that has been
// done: a stamp of the part and its version, and a number. Drafts would not fit, and stay in the browser.
const VERSION = '1';
const HEADER_LENGTH = 2;
const VALUE_LENGTH = 2;
const RECORD = new RegExp(`[0-9a-z]{${STAMP_LENGTH + VALUE_LENGTH}}`, 'g');
const PASSED = CREDIT_STEPS + 1;

/** As many as two characters have bits for. */
export const MOST_OPTIONS = 9;

export interface LmsWork {
  work: Work;
  isHandedIn: boolean;
}

const nameOf = ({ key, stamp }: Part): string => stampOf([key, stamp]);
const optionsOf = ({ question }: QuestionPart): string[] => question.options.map(({ id }) => id);

/** A question's number has a bit for "locked", then one for each option. */
function numberFor(part: Part, { isRead, chosen = [], isLocked, result }: Entry): number | undefined {
  if (part.kind === 'lesson') return isRead ? 1 : undefined;
  if (part.kind === 'lab')
    return result && (result.passed ? PASSED : Math.round(result.score * CREDIT_STEPS));
  const bits = optionsOf(part).reduce(
    (all, id, index) => (chosen.includes(id) ? all | (2 << index) : all),
    0,
  );
  return bits === 0 ? undefined : bits | Number(Boolean(isLocked));
}

function entryFor(part: Part, value: number): Partial<Entry> {
  if (part.kind === 'lesson') return { isRead: true };
  if (part.kind === 'lab')
    return { result: { score: Math.min(1, value / CREDIT_STEPS), passed: value === PASSED } };
  return { chosen: optionsOf(part).filter((_, index) => value & (2 << index)), isLocked: Boolean(value & 1) };
}

export function packState(parts: Part[], { work, isHandedIn }: LmsWork): string {
  const records = parts.map((part) => {
    const value = numberFor(part, entryOf(work, part));
    return value === undefined ? '' : nameOf(part) + value.toString(36).padStart(VALUE_LENGTH, '0');
  });
  return [VERSION, Number(isHandedIn), ...records].join('');
}

/** An LMS that remembers nothing has begun a new attempt. What the learner wrote is kept, and no mark. */
function draftsOnly(work: Work): Work {
  const drafts = Object.entries(work.entries).flatMap(([key, { stamp, lab }]) =>
    lab ? [[key, { stamp, lab: { ...noWork, edits: lab.edits, explanation: lab.explanation } }]] : [],
  );
  return { ...work, entries: Object.fromEntries(drafts) };
}

/** Lays what the LMS remembers over the work that this browser holds. */
export function restoreState(parts: Part[], state: string, local: Work): LmsWork {
  if (!state.startsWith(VERSION)) return { work: draftsOnly(local), isHandedIn: false };
  const records = state.slice(HEADER_LENGTH).match(RECORD) ?? [];
  const values = new Map(
    records.map((record) => [record.slice(0, STAMP_LENGTH), Number.parseInt(record.slice(STAMP_LENGTH), 36)]),
  );
  const work = parts.reduce((done, part) => {
    const value = values.get(nameOf(part));
    return value === undefined ? done : withEntry(done, part, entryFor(part, value));
  }, local);
  return { work, isHandedIn: state[1] === '1' };
}
