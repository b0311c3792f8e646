import { href } from '../../site.ts';
import { latestRunAt, shareOf, tallyForTask } from '../run.ts';
import type { Study } from '../use-study.ts';

export const DIAGNOSTIC_PLACE = 'diagnostic';
const STEPS_SHOWN = 5;

export interface PathStep {
  kind: 'Lesson' | 'Lab';
  title: string;
  href: string;
  task?: string;
  minutes: number;
  isDone: boolean;
}

/** The exam-only course with its core labs. After a diagnostic, the weakest task statements come first. */
export function personalPath({ events, catalogue, history }: Study): PathStep[] {
  const diagnostic = latestRunAt(DIAGNOSTIC_PLACE, events, catalogue);
  // A lesson of no task statement is a primer, and stays in front.
  const strength = (task?: string): number =>
    !task ? -1 : diagnostic?.finishedAt ? shareOf(tallyForTask(diagnostic, task)) : 0;

  const steps = catalogue.lessons
    .filter(({ beyond }) => !beyond)
    .toSorted((a, b) => strength(a.task) - strength(b.task))
    .flatMap(({ slug, title, task, minutes, labs }): PathStep[] => [
      {
        kind: 'Lesson',
        title,
        task,
        minutes,
        href: href(`learn/${slug}/`),
        isDone: history.lessonsRead.has(slug),
      },
      ...catalogue.labs
        .filter(({ id, core }) => core && labs.includes(id))
        .map(
          ({ id, title, minutes }): PathStep => ({
            kind: 'Lab',
            title,
            task,
            minutes,
            href: href(`labs/${id}/`),
            isDone: history.labsPassed.has(id),
          }),
        ),
    ]);
  return steps.filter((step, index) => steps.findIndex((other) => other.href === step.href) === index);
}

export const stepsAhead = (path: PathStep[]): PathStep[] =>
  path.filter(({ isDone }) => !isDone).slice(0, STEPS_SHOWN);
