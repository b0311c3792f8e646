import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { Random } from '../../../sandbox/random.ts';
import { draw } from '../../study/draw.ts';
import { historyOf, unitOf } from '../../study/history.ts';
import {
  ASSIGNMENT,
  type Assignment,
  type Item,
  itemKey,
  LONGEST_TITLE,
  MOST_ITEMS,
  titleOf,
} from './assignment.ts';
import type { Library, Listing } from './library.ts';

const LAB_POINTS = 5;
const QUESTION_POINTS = 1;

export const newAssignment = (id: string, now: Date): Assignment => ({
  ...ASSIGNMENT,
  id,
  editedAt: now.toISOString(),
  title: '',
  instructions: '',
  passMark: 70,
  shows: { hints: true, solutions: false, feedback: true },
  resubmissions: 'latest',
  items: [],
});

/** A copy is a new assignment: work and submissions for the original do not belong to it. */
export const duplicateOf = (assignment: Assignment, id: string, now: Date): Assignment => ({
  ...assignment,
  id,
  editedAt: now.toISOString(),
  title: `Copy of ${titleOf(assignment)}`.slice(0, LONGEST_TITLE),
});

export function itemOf({ kind, id, stamp, keyStamp }: Listing, points?: number): Item {
  if (kind === 'lesson') return { kind, id };
  if (kind === 'lab') return { kind, id, points: points ?? LAB_POINTS, stamp };
  return { kind, id, points: points ?? QUESTION_POINTS, stamp, keyStamp };
}

export const itemOfLab = (lab: Lab, points: number = LAB_POINTS): Item => ({
  kind: 'lab',
  id: lab.id,
  points,
  lab,
});

/** New items go last. One that is there already is replaced where it stands. */
export const withItems = (items: Item[], added: Item[]): Item[] =>
  [...new Map([...items, ...added].map((item) => [itemKey(item), item])).values()].slice(0, MOST_ITEMS);

export const withoutItem = (items: Item[], key: string): Item[] =>
  items.filter((item) => itemKey(item) !== key);

export function withItemMoved(items: Item[], from: number, to: number): Item[] {
  const moved = items[from];
  return moved && to >= 0 && to < items.length ? items.toSpliced(from, 1).toSpliced(to, 0, moved) : items;
}

/** The reserve is left out, because it keeps a learner's mock exam fresh. */
export function assignable({ listings, questions }: Library, kind: Item['kind']): Listing[] {
  const reserve = new Set(questions.filter((question) => question.reserve).map(({ id }) => id));
  return listings.filter(
    (listing) => listing.kind === kind && !(kind === 'question' && reserve.has(listing.id)),
  );
}

export interface DrawRequest {
  tasks: string[];
  count: number;
  /** Whether to include questions on the product today, which the exam does not ask. */
  withToday: boolean;
}

/** Spreads over the task statements, and repeats a family only when nothing else is left. */
export function drawQuestions(library: Library, items: Item[], request: DrawRequest, random: Random): Item[] {
  const taken = new Set(items.filter(({ kind }) => kind === 'question').map(({ id }) => id));
  const history = historyOf([], library);
  for (const question of library.questions)
    if (taken.has(question.id)) history.byUnit.set(unitOf(question), []);
  const pool = library.questions.filter(
    ({ id, task, frame, reserve }) =>
      !reserve && !taken.has(id) && request.tasks.includes(task) && (request.withToday || frame === 'exam'),
  );
  const drawn = new Set(draw(pool, Math.min(request.count, MOST_ITEMS - items.length), history, random));
  return assignable(library, 'question')
    .filter(({ id }) => drawn.has(id))
    .map((listing) => itemOf(listing));
}
