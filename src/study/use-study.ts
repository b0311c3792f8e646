import { useMemo } from 'react';
import { useData } from '../components/use-data.ts';
import type { StudyEvent } from '../storage/events.ts';
import { useEvents } from '../storage/use-events.ts';
import type { Catalogue } from './catalogue.ts';
import { type History, historyOf } from './history.ts';

export interface Study {
  events: StudyEvent[];
  catalogue: Catalogue;
  history: History;
}

export function useStudy(): { study: Study | undefined; hasFailed: boolean } {
  const events = useEvents();
  const { data: catalogue, hasFailed } = useData<Catalogue>('catalogue');
  const study = useMemo(
    () => events && catalogue && { events, catalogue, history: historyOf(events, catalogue) },
    [events, catalogue],
  );
  return { study, hasFailed };
}
