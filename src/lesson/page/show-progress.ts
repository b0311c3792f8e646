import { currentEvents } from '../../storage/log.ts';
import { eventsOf } from '../../storage/merge.ts';

/** Ticks off finished lessons and labs on the course page, and points its main button at what comes next. */
export function showProgress(): void {
  const events = currentEvents() ?? [];
  const read = eventsOf(events, 'lesson-read').map(({ lesson }) => lesson);
  const passed = eventsOf(events, 'lab-attempt').flatMap(({ lab, passed }) => (passed ? [lab] : []));
  const isDone = ({ dataset: { lesson = '', lab = '' } }: HTMLElement): boolean =>
    read.includes(lesson) || passed.includes(lab);

  const entries = [...document.querySelectorAll<HTMLElement>('[data-lesson], [data-lab]')];
  for (const entry of entries) entry.querySelector('.done')?.toggleAttribute('hidden', !isDone(entry));

  const next = entries.find((entry) => !isDone(entry))?.querySelector('a');
  const button = document.querySelector<HTMLAnchorElement>('#start-course');
  if (next && button && entries.some(isDone)) {
    button.href = next.href;
    button.textContent = `Continue: ${next.textContent}`;
  }
}
