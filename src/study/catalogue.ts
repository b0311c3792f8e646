import type { Task } from '../content/exam.ts';
import type { Question } from '../content/questions.ts';

export type QuestionSummary = Pick<
  Question,
  'id' | 'task' | 'points' | 'frame' | 'difficulty' | 'family' | 'scenario' | 'reserve' | 'lesson' | 'lab'
>;

/** What there is to study, without the text: enough to draw a run and to measure progress. */
export interface Catalogue {
  tasks: Task[];
  questions: QuestionSummary[];
  lessons: {
    slug: string;
    title: string;
    task?: string;
    beyond: boolean;
    minutes: number;
    points: string[];
    labs: string[];
  }[];
  labs: { id: string; title: string; task?: string; core: boolean; minutes: number; points: string[] }[];
  minutesPerQuestion: number;
}
