import type { Catalogue } from '../catalogue.ts';
import type { Answer, History } from '../history.ts';
import { shareOf, type Tally, tally } from '../run.ts';

const Z_FOR_90_PER_CENT = 1.645;
export const MEETINGS_PER_TASK = 3;

export interface Meeting extends Answer {
  task: string;
}

export interface Readiness {
  byTask: Map<string, Tally>;
  /** Absent while any task statement has too little evidence. */
  estimate?: { share: number; low: number; high: number };
}

/**
 * The first answer to each exam-frame question or family, oldest first. Later ones measure memory of the
 * explanation. A blank in an exam uses up the first meeting, since the report shows the key, but is no evidence.
 */
export function firstMeetings({ questions }: Catalogue, { byUnit }: History): Meeting[] {
  const byId = new Map(questions.map((question) => [question.id, question]));
  return [...byUnit.values()].flatMap(([first]) => {
    const question = first && byId.get(first.question);
    return first?.chosen.length && question?.frame === 'exam' ? [{ ...first, task: question.task }] : [];
  });
}

function wilsonInterval(share: number, size: number): { low: number; high: number } {
  const pull = Z_FOR_90_PER_CENT ** 2 / size;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: centre - reach, high: centre + reach };
}

/** Task statements weigh equally, so that drilling a favourite one cannot lift the estimate. */
export function readinessOf(catalogue: Catalogue, history: History): Readiness {
  const meetings = firstMeetings(catalogue, history);
  const byTask = new Map(
    catalogue.tasks.map(({ id }) => [id, tally(meetings.filter(({ task }) => task === id))]),
  );
  const tallies = [...byTask.values()];
  if (tallies.some(({ total }) => total < MEETINGS_PER_TASK)) return { byTask };

  const share = tallies.reduce((sum, score) => sum + shareOf(score), 0) / tallies.length;
  // The size of a plain sample that would be as precise as this weighted one.
  const effectiveSize = tallies.length ** 2 / tallies.reduce((sum, { total }) => sum + 1 / total, 0);
  return { byTask, estimate: { share, ...wilsonInterval(share, effectiveSize) } };
}
