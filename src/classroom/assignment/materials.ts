import type { Lab } from '../../../sandbox/labs/lab.ts';
import type { ShownQuestion } from '../../study/question/types.ts';
import { type Assignment, type Item, itemKey, ownLabOf, pointsOf, titleOf } from './assignment.ts';
import type { Library, Listing, ReadData } from './library.ts';
import { labStamp } from './stamps.ts';

interface PartBase extends Omit<Listing, 'keyStamp'> {
  key: string;
  /** Short and unique, as in "Question 3". */
  label: string;
  points: number;
  /** The course's version is no longer the one that was assigned. */
  hasChanged: boolean;
}

export type LessonPart = PartBase & { kind: 'lesson' };
export type LabPart = PartBase & { kind: 'lab'; lab: Lab };
export type QuestionPart = PartBase & { kind: 'question'; question: ShownQuestion; assignedKey?: string };
export type Part = LessonPart | LabPart | QuestionPart;

/** An assignment with everything that it names, as the course has it today. It is plain JSON. */
export interface Materials {
  assignment: Assignment;
  engine: string;
  parts: Part[];
  /** Items that the course no longer has. They count for nobody. */
  withdrawn: Item[];
}

const kindNames = { lesson: 'Lesson', lab: 'Lab', question: 'Question' } as const;

export const listingOfLab = (lab: Lab): Listing => ({
  kind: 'lab',
  id: lab.id,
  title: titleOf(lab),
  summary: lab.summary,
  task: lab.task,
  minutes: lab.minutes,
  stamp: labStamp(lab),
});

export interface ListedItem {
  item: Item;
  label: string;
  /** Absent when the item has been withdrawn. */
  listing?: Listing;
  hasChanged: boolean;
}

export function listItems(items: Item[], { listings }: Library): ListedItem[] {
  const byKey = new Map(listings.map((listing) => [itemKey(listing), listing]));
  const counts = { lesson: 0, lab: 0, question: 0 };
  return items.map((item) => {
    const ownLab = ownLabOf(item);
    const listing = ownLab ? listingOfLab(ownLab) : byKey.get(itemKey(item));
    const assigned = item.kind === 'lesson' || ownLab ? undefined : item.stamp;
    return {
      item,
      label: `${kindNames[item.kind]} ${++counts[item.kind]}`,
      listing,
      hasChanged: Boolean(listing && assigned && assigned !== listing.stamp),
    };
  });
}

async function loadPart({ item, label, listing, hasChanged }: ListedItem, read: ReadData): Promise<Part[]> {
  if (!listing) return [];
  const { keyStamp, ...shown } = listing;
  const base = { ...shown, id: item.id, key: itemKey(item), label, points: pointsOf(item), hasChanged };
  if (item.kind === 'lesson') return [{ ...base, kind: 'lesson' }];
  if (item.kind === 'lab')
    return [{ ...base, kind: 'lab', lab: item.lab ?? (await read<Lab>(`labs/${item.id}`)) }];
  const question = await read<ShownQuestion>(`questions/${item.id}`);
  return [{ ...base, kind: 'question', question, assignedKey: hasChanged ? item.keyStamp : undefined }];
}

export async function loadMaterials(assignment: Assignment, read: ReadData): Promise<Materials> {
  const library = await read<Library>('classroom');
  const listed = listItems(assignment.items, library);
  const parts = await Promise.all(listed.map((entry) => loadPart(entry, read)));
  return {
    assignment,
    engine: library.engine,
    parts: parts.flat(),
    withdrawn: listed.filter(({ listing }) => !listing).map(({ item }) => item),
  };
}

export const labPartsOf = (parts: Part[]): LabPart[] => parts.filter((part) => part.kind === 'lab');

export const questionPartsOf = (parts: Part[]): QuestionPart[] =>
  parts.filter((part) => part.kind === 'question');
