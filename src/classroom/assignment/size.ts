import { counted } from '../../../sandbox/counted.ts';
import { listOf } from '../../../sandbox/tools/wording.ts';
import { sum } from '../numbers.ts';
import { possibleOf } from '../work/score.ts';
import { type Item, pointsOf } from './assignment.ts';
import type { Library } from './library.ts';
import { listItems } from './materials.ts';

type Sized = { kind: Item['kind']; points: number; minutes: number };

export const contentsOf = (items: Pick<Item, 'kind'>[]): string =>
  listOf(
    (['lesson', 'lab', 'question'] as const).flatMap((wanted) => {
      const count = items.filter(({ kind }) => kind === wanted).length;
      return count > 0 ? counted(count, wanted) : [];
    }),
  ) || 'Nothing yet';

const duration = (minutes: number): string =>
  minutes < 120
    ? counted(Math.ceil(minutes / 5) * 5, 'minute')
    : counted(Math.round(minutes / 30) / 2, 'hour');

/** As in "2 labs and 5 questions: 15 points, about 30 minutes". */
export const sizeOf = (parts: Sized[]): string =>
  `${contentsOf(parts)}: ${counted(possibleOf(parts), 'point')}, about ${duration(sum(parts.map(({ minutes }) => minutes)))}`;

export const sizeOfItems = (items: Item[], library: Library): string =>
  sizeOf(
    listItems(items, library).flatMap(({ item, listing }) =>
      listing ? { ...listing, points: pointsOf(item) } : [],
    ),
  );
