import type { Lab } from '../../sandbox/labs/lab.ts';
import { loadLabs } from './labs.ts';
import { loadLessons } from './lessons.ts';

export type LabCard = Pick<
  Lab,
  'id' | 'title' | 'summary' | 'task' | 'frame' | 'core' | 'minutes' | 'noTyping' | 'simulator'
>;

/** By task statement, with labs beyond the exam last, and otherwise as the lessons come to them. */
export function loadLabCards(): LabCard[] {
  const taught = [...loadLessons().flatMap(({ labs }) => labs), ...loadLabs().map(({ id }) => id)];
  return loadLabs()
    .map(({ id, title, summary, task, frame, core, minutes, noTyping, simulator }) => ({
      id,
      title,
      summary,
      task,
      frame,
      core,
      minutes,
      noTyping,
      simulator,
    }))
    .sort(
      (a, b) =>
        (a.task ?? '').localeCompare(b.task ?? '', 'en', { numeric: true }) ||
        Number(a.frame === 'today') - Number(b.frame === 'today') ||
        taught.indexOf(a.id) - taught.indexOf(b.id),
    );
}
