import { useEffect, useState } from 'react';
import type { Study } from '../use-study.ts';
import type { ReviewItem } from './schedule.ts';

export interface Schedule {
  due: ReviewItem[];
  later: ReviewItem[];
}

/** Loads the scheduler after the page has been shown. Undefined until it has run. */
export function useSchedule({ catalogue, history }: Study): Schedule | undefined {
  const [schedule, setSchedule] = useState<Schedule>();
  useEffect(() => {
    void import('./schedule.ts').then(async ({ reviewSchedule }) => {
      const items = await reviewSchedule(catalogue, history);
      const isDue = ({ due, reason }: ReviewItem): boolean => reason !== 'scheduled' || due <= Date.now();
      setSchedule({ due: items.filter(isDue), later: items.filter((item) => !isDue(item)) });
    });
  }, [catalogue, history]);
  return schedule;
}
