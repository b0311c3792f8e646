import { DefaultScheduler, Rating } from 'ts-fsrs';
import type { Catalogue } from '../catalogue.ts';
import { freshestFirst } from '../draw.ts';
import { type Answer, type History, unitOf } from '../history.ts';
import { DAY, examTime } from './exam-date.ts';

/** Older answers barely move a schedule, and replaying them all would slow a long history. */
const ANSWERS_REPLAYED = 12;
const FINAL_DAYS = 3;

export interface ReviewItem {
  /** The member of the family to ask: the one seen least recently, so that recalling an answer does not help. */
  question: string;
  due: number;
  reason: 'confident mistake' | 'missed' | 'scheduled';
}

const urgency: ReviewItem['reason'][] = ['confident mistake', 'missed', 'scheduled'];

type Scheduler = Awaited<ReturnType<typeof DefaultScheduler<'FSRS-7'>>>;

function dueAfter(answers: Answer[], scheduler: Scheduler): number {
  const recent = answers.slice(-ANSWERS_REPLAYED);
  let card = scheduler.newCard({ now: new Date(recent[0]?.at ?? 1) });
  for (const { at, correct } of recent) {
    card = scheduler.review({ card, grade: correct ? Rating.Good : Rating.Again, now: new Date(at) }).card;
  }
  return card.dueAt.getTime();
}

/** One item for each family that has been met, the most urgent first. A miss is due at once. */
export async function reviewSchedule(catalogue: Catalogue, history: History): Promise<ReviewItem[]> {
  const scheduler = await DefaultScheduler({ enableShortTerm: false });
  const finalStretch = examTime(history.examDate) - FINAL_DAYS * DAY;

  const items = [...Map.groupBy(catalogue.questions, unitOf)].flatMap(([unit, members]): ReviewItem[] => {
    const answers = history.byUnit.get(unit) ?? [];
    const last = answers.at(-1);
    const frame = members.find(({ id }) => id === last?.question)?.frame;
    const [next] = freshestFirst(
      members.filter((member) => !frame || member.frame === frame),
      history,
    );
    if (!last || !next) return [];
    if (!last.correct) {
      return [{ question: next.id, due: last.at, reason: last.confident ? 'confident mistake' : 'missed' }];
    }
    const due = dueAfter(answers, scheduler);
    // With an exam date, everything comes round once more in the last days before it.
    return [
      {
        question: next.id,
        due: last.at < finalStretch ? Math.min(due, finalStretch) : due,
        reason: 'scheduled',
      },
    ];
  });
  return items.sort((a, b) => urgency.indexOf(a.reason) - urgency.indexOf(b.reason) || a.due - b.due);
}
