import type { Random } from '../random.ts';

/** Text is Markdown. Exactly one option is correct, and the engine computed which. */
export interface DrillItem {
  stem: string;
  options: { id: string; text: string; correct: boolean; why: string }[];
}

export interface Drill {
  title: string;
  task: string;
  /** A lesson section, as `slug#section`. */
  lesson: string;
  generate(random: Random): DrillItem | Promise<DrillItem>;
}
