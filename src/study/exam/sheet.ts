import type { NewEvent } from '../../storage/events.ts';
import { eventsOf } from '../../storage/merge.ts';
import { isCorrect, keyOf } from '../question/mark.ts';
import type { ShownQuestion } from '../question/types.ts';
import type { Run } from '../run.ts';

export interface SheetRow {
  chosen: string[];
  struck: string[];
  flagged: boolean;
}

/** What the candidate has put against one question so far. */
export function rowFor({ events }: Run, id: string): SheetRow {
  const own = events.filter((event) => 'question' in event && event.question === id);
  return {
    chosen: eventsOf(own, 'exam-chosen').at(-1)?.chosen ?? [],
    struck: eventsOf(own, 'exam-struck').at(-1)?.struck ?? [],
    flagged: eventsOf(own, 'exam-flagged').at(-1)?.flagged ?? false,
  };
}

/** With no answers before it, this abandons the exam: nothing is marked, and no question is used up. */
export const ending = ({ id }: Run): NewEvent => ({ id: `${id}/finished`, type: 'run-finished', run: id });

export const isAbandoned = ({ finishedAt, answers }: Run): boolean =>
  finishedAt !== undefined && answers.size === 0;

/** The events that end an exam. Their ids are fixed, so two tabs that both submit it count once. */
export const submission = (run: Run, questions: ShownQuestion[]): NewEvent[] => [
  ...questions.map(({ id, family, options }): NewEvent => {
    const { chosen } = rowFor(run, id);
    const correct = isCorrect(keyOf(options), chosen);
    return { id: `${run.id}/${id}`, type: 'answer', run: run.id, question: id, family, chosen, correct };
  }),
  ending(run),
];

/** Milliseconds spent at each position. */
export function timeSpent({ start, events, finishedAt }: Run): number[] {
  const end = Math.min(finishedAt ?? start.at, start.deadline ?? Number.POSITIVE_INFINITY);
  const visits = [{ position: 0, at: start.at }, ...eventsOf(events, 'run-moved')];
  const spent: number[] = [];
  for (const [index, { position, at }] of visits.entries()) {
    const left = Math.min(visits[index + 1]?.at ?? end, end);
    spent[position] = (spent[position] ?? 0) + Math.max(0, left - at);
  }
  return spent;
}
