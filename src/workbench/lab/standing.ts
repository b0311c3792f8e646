import { percent } from '../../components/format.ts';
import type { StudyEvent } from '../../storage/events.ts';

export interface Standing {
  passed: boolean;
  label: string;
}

/** How each attempted lab stands. Seeing the solution is mentioned only when it came before the first pass. */
export function standings(events: StudyEvent[]): Map<string, Standing> {
  const helped = new Set<string>();
  const best = new Map<string, number>();
  const result = new Map<string, Standing>();
  for (const event of events) {
    if (event.type === 'lab-solution-seen') helped.add(event.lab);
    if (event.type !== 'lab-attempt' || result.get(event.lab)?.passed) continue;
    const { lab, passed } = event;
    const score = Math.max(event.score, best.get(lab) ?? 0);
    best.set(lab, score);
    const praise = helped.has(lab) ? '✓ Passed with the solution' : '✓ Passed';
    result.set(lab, { passed, label: passed ? praise : `Best so far ${percent(score)}` });
  }
  return result;
}
