import type { NewEvent, StudyEvent } from '../storage/events.ts';
import type { QuestionSummary } from './catalogue.ts';

export const START = Date.UTC(2027, 0, 4);

/** A log in which the events happened a second apart. */
export const logOf = (events: NewEvent[]): StudyEvent[] =>
  events.map((event, index) => ({ id: `event-${index}`, ...event, at: START + index * 1000 }));

export const answerTo = (
  { id, family }: QuestionSummary,
  correct: boolean,
  confident?: boolean,
): NewEvent => ({
  type: 'answer',
  question: id,
  family,
  chosen: ['some-option'],
  correct,
  confident,
});
