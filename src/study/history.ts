import type { EventOf, StudyEvent } from '../storage/events.ts';
import type { Catalogue, QuestionSummary } from './catalogue.ts';

export type Answer = EventOf<'answer'>;

/** What the log says about a learner. A "unit" is a family, or a question that has none. */
export interface History {
  /** The last answer to each question. */
  latest: Map<string, Answer>;
  /** Every answer, oldest first, by unit. Units are in the order in which they were first met. */
  byUnit: Map<string, Answer[]>;
  bookmarks: Set<string>;
  lessonsRead: Set<string>;
  labsPassed: Set<string>;
  /** As YYYY-MM-DD, or empty. */
  examDate: string;
}

export const unitOf = ({ id, family }: { id: string; family?: string }): string => family ?? id;

export function historyOf(events: StudyEvent[], { questions }: Pick<Catalogue, 'questions'>): History {
  const units = new Map(questions.map((question) => [question.id, unitOf(question)]));
  const history: History = {
    latest: new Map(),
    byUnit: new Map(),
    bookmarks: new Set(),
    lessonsRead: new Set(),
    labsPassed: new Set(),
    examDate: '',
  };
  for (const event of events) {
    if (event.type === 'answer') {
      // A retired question still tells us that its family has been met.
      const unit = units.get(event.question) ?? event.family ?? event.question;
      const answers = history.byUnit.get(unit) ?? [];
      answers.push(event);
      history.byUnit.set(unit, answers);
      history.latest.set(event.question, event);
    } else if (event.type === 'bookmark') history.bookmarks[event.on ? 'add' : 'delete'](event.question);
    else if (event.type === 'lesson-read') history.lessonsRead.add(event.lesson);
    else if (event.type === 'lab-attempt' && event.passed) history.labsPassed.add(event.lab);
    else if (event.type === 'exam-date') history.examDate = event.date;
  }
  return history;
}

/** A reserve question stays out of sight until a mock exam has used it or a sibling. */
export const isOpen = (question: QuestionSummary, history: History): boolean =>
  !question.reserve || history.byUnit.has(unitOf(question));
