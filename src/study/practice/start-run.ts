import { seededRandom } from '../../../sandbox/random.ts';
import { record } from '../../storage/log.ts';
import { uniqueId } from '../../storage/unique-id.ts';
import { draw } from '../draw.ts';
import type { Study } from '../use-study.ts';
import { type Filter, matching } from './filter.ts';

export const drawFor = (
  filter: Filter,
  count: number,
  { catalogue, history }: Omit<Study, 'events'>,
  seed: string,
): string[] => draw(matching(filter, catalogue, history), count, history, seededRandom(seed));

export const startRun = (place: string, questions: string[], run: string = uniqueId()): Promise<void> =>
  record({ type: 'run-started', run, place, questions });

export const startDrawnRun = (place: string, filter: Filter, count: number, study: Study): Promise<void> =>
  startRun(place, drawFor(filter, count, study, uniqueId()));
