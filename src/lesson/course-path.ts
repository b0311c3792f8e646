import type { Lab } from '../../sandbox/labs/lab.ts';
import { loadLabs } from '../content/labs.ts';
import type { Lesson } from '../content/lessons.ts';

/** The labs that go with a lesson, in the order in which it lists them. */
export const labsOf = (lesson: Lesson): Lab[] =>
  lesson.labs.flatMap((id) => loadLabs().filter((lab) => lab.id === id));

/** The core labs of some lessons, each once. */
export const coreLabsOf = (lessons: Lesson[]): Lab[] =>
  [...new Map(lessons.flatMap(labsOf).map((lab) => [lab.id, lab])).values()].filter(({ core }) => core);

/** The total time of some lessons and labs, as "40 min" or "4 h 50 min". */
export function timeFor(items: { minutes: number }[]): string {
  const total = items.reduce((sum, { minutes }) => sum + minutes, 0);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`].filter(Boolean).join(' ');
}
