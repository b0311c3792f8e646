import { seededRandom, shuffled } from '../../../sandbox/random.ts';
import type { NewEvent } from '../../storage/events.ts';
import { drawInOrder } from '../draw.ts';
import { unitOf } from '../history.ts';
import type { Study } from '../use-study.ts';

export const EXAM_PLACE = 'exam';

export interface ExamChoice {
  length: number;
  /** 1 for the standard time, 1.5 for half as much again. */
  timeFactor: number;
}

export const minutesFor = ({ length, timeFactor }: ExamChoice, minutesPerQuestion: number): number =>
  Math.ceil(length * minutesPerQuestion * timeFactor);

export function planExam(
  choice: ExamChoice,
  { catalogue, history }: Omit<Study, 'events'>,
  run: string,
  now: number,
): Extract<NewEvent, { type: 'run-started' }> {
  const random = seededRandom(run);
  const pool = shuffled(
    catalogue.questions.filter(({ frame }) => frame === 'exam'),
    random,
  );
  // Offering whole scenarios in turn keeps the draw to a few of them, as in the real exam.
  const byScenario = shuffled([...Map.groupBy(pool, ({ scenario }) => scenario).values()], random).flat();
  const drawn = shuffled(drawInOrder(byScenario, choice.length, history), random);
  return {
    type: 'run-started',
    run,
    place: EXAM_PLACE,
    questions: [...Map.groupBy(drawn, ({ scenario }) => scenario).values()].flat().map(({ id }) => id),
    deadline: now + minutesFor({ ...choice, length: drawn.length }, catalogue.minutesPerQuestion) * 60_000,
    unseen: drawn.filter((question) => !history.byUnit.has(unitOf(question))).length,
  };
}
