import type { EventOf, StudyEvent } from './events.ts';

const inOrder = (a: StudyEvent, b: StudyEvent): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);

/** The union of logs, oldest first. Of two events with one id, the earlier stands. */
export function mergeLogs(...logs: StudyEvent[][]): StudyEvent[] {
  const seen = new Set<string>();
  return ([] as StudyEvent[])
    .concat(...logs)
    .sort(inOrder)
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}

export const eventsOf = <Type extends StudyEvent['type']>(
  events: StudyEvent[],
  type: Type,
): EventOf<Type>[] => events.filter((event): event is EventOf<Type> => event.type === type);
