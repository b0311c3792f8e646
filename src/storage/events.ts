import { z } from '../../sandbox/zod.ts';

const id = z.string().min(1);
const time = z.number().min(1).max(8e15);
const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ id, at: time, type: z.literal(type), ...shape });

export const studyEventSchema = z.discriminatedUnion('type', [
  // `correct` and `family` are stored so that history outlives an edited or retired question.
  event('answer', {
    question: id,
    family: id.optional(),
    chosen: z.array(id),
    correct: z.boolean(),
    confident: z.boolean().optional(),
    run: id.optional(),
  }),
  event('run-started', {
    run: id,
    /** What the run belongs to, such as `practice/2.3`, `review` or `exam`. */
    place: id,
    questions: z.array(id),
    deadline: time.optional(),
    unseen: z.number().optional(),
  }),
  // A drill has no start or end, and keeps its place under the run `drill/<id>`.
  event('run-moved', { run: id, position: z.number().int().min(0) }),
  event('run-finished', { run: id }),
  event('exam-chosen', { run: id, question: id, chosen: z.array(id) }),
  event('exam-struck', { run: id, question: id, struck: z.array(id) }),
  event('exam-flagged', { run: id, question: id, flagged: z.boolean() }),
  event('drill-answer', { drill: id, seed: id, chosen: z.array(id), correct: z.boolean() }),
  event('bookmark', { question: id, on: z.boolean() }),
  event('lesson-read', { lesson: id }),
  event('lab-attempt', { lab: id, score: z.number().min(0).max(1), passed: z.boolean() }),
  event('lab-solution-seen', { lab: id }),
  event('exam-date', { date: z.union([z.iso.date(), z.literal('')]) }),
]);

export type StudyEvent = z.infer<typeof studyEventSchema>;
export type EventOf<Type extends StudyEvent['type']> = Extract<StudyEvent, { type: Type }>;

/** An event before the log has given it a time and, unless it brings its own, an id. */
export type NewEvent = {
  [Type in StudyEvent['type']]: Omit<EventOf<Type>, 'id' | 'at'> & { id?: string };
}[StudyEvent['type']];
