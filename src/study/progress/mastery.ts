import { type Tally, tallyFor } from '../run.ts';
import type { Study } from '../use-study.ts';

export interface PointMastery extends Tally {
  id: string;
  label: string;
  task: string;
  state: 'untried' | 'weak' | 'mixed' | 'solid';
  lesson?: { slug: string; title: string };
  lab?: { id: string; title: string };
}

function stateOf({ right, total }: Tally): PointMastery['state'] {
  if (total === 0) return 'untried';
  if (right === total) return 'solid';
  return right * 2 < total ? 'weak' : 'mixed';
}

/** Each testable point by the latest answers to its questions. Unlike readiness, this improves with revision. */
export const masteryOf = ({ catalogue, history }: Omit<Study, 'events'>): PointMastery[] =>
  catalogue.tasks.flatMap((task) =>
    Object.entries(task.points).map(([id, label]) => {
      const covers = ({ points }: { points: string[] }): boolean => points.includes(id);
      const score = tallyFor(catalogue.questions.filter(covers), history.latest);
      const [lesson, lab] = [catalogue.lessons.find(covers), catalogue.labs.find(covers)];
      return { id, label, task: task.id, ...score, state: stateOf(score), lesson, lab };
    }),
  );

/** Smoothed, so that three misses in three count for more than one in one. */
const strength = ({ right, total }: Tally): number => (right + 1) / (total + 2);

export const weakestOf = (points: PointMastery[]): PointMastery | undefined =>
  points.filter(({ right, total }) => right < total).toSorted((a, b) => strength(a) - strength(b))[0];
