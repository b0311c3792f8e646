import type { EventOf, StudyEvent } from '../storage/events.ts';
import { eventsOf } from '../storage/merge.ts';
import type { Catalogue, QuestionSummary } from './catalogue.ts';
import type { Answer } from './history.ts';

/** One sitting of a quiz or an exam. Its id also seeds the order of the options. */
export interface Run {
  id: string;
  start: EventOf<'run-started'>;
  /** Those that the bank still holds. */
  questions: QuestionSummary[];
  events: StudyEvent[];
  position: number;
  answers: Map<string, Answer>;
  finishedAt: number | undefined;
}

export const runStartsAt = (events: StudyEvent[], place: string): EventOf<'run-started'>[] =>
  eventsOf(events, 'run-started').filter((start) => start.place === place);

export function runOf(start: EventOf<'run-started'>, log: StudyEvent[], catalogue: Catalogue): Run {
  const events = log.filter((event) => 'run' in event && event.run === start.run);
  const questions = start.questions.flatMap(
    (id) => catalogue.questions.find((question) => question.id === id) ?? [],
  );
  return {
    id: start.run,
    start,
    questions,
    events,
    position: Math.min(eventsOf(events, 'run-moved').at(-1)?.position ?? 0, questions.length),
    // Reversed, so that the first answer to a question is the one that stands.
    answers: new Map(
      eventsOf(events, 'answer')
        .toReversed()
        .map((answer) => [answer.question, answer]),
    ),
    finishedAt: eventsOf(events, 'run-finished')[0]?.at,
  };
}

export function latestRunAt(place: string, events: StudyEvent[], catalogue: Catalogue): Run | undefined {
  const start = runStartsAt(events, place).at(-1);
  return start && runOf(start, events, catalogue);
}

export interface Tally {
  right: number;
  total: number;
}

export const shareOf = ({ right, total }: Tally): number => (total === 0 ? 0 : right / total);

export const tally = (answers: Answer[]): Tally => ({
  right: answers.filter(({ correct }) => correct).length,
  total: answers.length,
});

export const tallyFor = (questions: QuestionSummary[], answers: Map<string, Answer>): Tally =>
  tally(questions.flatMap(({ id }) => answers.get(id) ?? []));

export const tallyForTask = ({ questions, answers }: Run, task: string): Tally =>
  tallyFor(
    questions.filter((question) => question.task === task),
    answers,
  );
