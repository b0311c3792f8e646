import { type Random, shuffled } from '../../sandbox/random.ts';
import type { QuestionSummary } from './catalogue.ts';
import { type History, unitOf } from './history.ts';

/** Unmet families first (sparing the reserve), then unseen siblings, then whatever was answered longest ago. */
function familiarity(question: QuestionSummary, history: History): number {
  if (!history.byUnit.has(unitOf(question))) return question.reserve ? 1 : 0;
  return history.latest.get(question.id)?.at ?? 2;
}

export const freshestFirst = (questions: QuestionSummary[], history: History): QuestionSummary[] =>
  questions.toSorted((a, b) => familiarity(a, history) - familiarity(b, history));

/**
 * Takes questions from the task statements in turn, freshest first, and otherwise in the pool's order.
 * A family comes twice only when its task statement has nothing else left.
 */
export function drawInOrder(pool: QuestionSummary[], count: number, history: History): QuestionSummary[] {
  const queues = [...Map.groupBy(freshestFirst(pool, history), ({ task }) => task).values()];
  const drawn: QuestionSummary[] = [];
  const timesDrawn = new Map<string, number>();
  const uses = (question: QuestionSummary): number => timesDrawn.get(unitOf(question)) ?? 0;
  while (drawn.length < Math.min(count, pool.length)) {
    for (const queue of queues) {
      if (queue.length === 0 || drawn.length === count) continue;
      const question = queue.reduce((best, other) => (uses(other) < uses(best) ? other : best));
      queue.splice(queue.indexOf(question), 1);
      timesDrawn.set(unitOf(question), uses(question) + 1);
      drawn.push(question);
    }
  }
  return drawn;
}

export const draw = (pool: QuestionSummary[], count: number, history: History, random: Random): string[] =>
  drawInOrder(shuffled(pool, random), count, history).map(({ id }) => id);
