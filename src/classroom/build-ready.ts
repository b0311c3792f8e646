import { z } from '../../sandbox/zod.ts';
import { type ContentFile, cached, readContent } from '../content/read-content.ts';
import {
  ASSIGNMENT,
  type Assignment,
  assignmentSchema,
  type Item,
  itemKey,
} from './assignment/assignment.ts';
import { assignable, itemOf } from './assignment/compose.ts';
import { type ListedItem, listItems } from './assignment/materials.ts';
import { loadLibrary } from './build-library.ts';

const ids = z.array(z.string()).default([]);

const blockSchema = z.strictObject({
  title: z.string(),
  /** Time in class, or a place in a longer plan such as "Week 1, at home". */
  when: z.union([z.number().positive(), z.string()]),
  lessons: ids,
  labs: ids,
  questions: ids,
  /** Markdown, for the instructor. */
  notes: z.string(),
  /** Markdown, printed on the handout with room to write. */
  discuss: z.string().optional(),
});

const planSchema = assignmentSchema
  .pick({ title: true, instructions: true, passMark: true, shows: true })
  .extend({
    order: z.number(),
    length: z.string(),
    summary: z.string(),
    outcomes: z.array(z.string()).min(1),
    prepare: z.string(),
    blocks: z.array(blockSchema).min(1),
  });

export type Block = z.infer<typeof blockSchema> & { items: Item[] };

/** An assignment that ships with the course, and the plan for teaching it. */
export interface Ready extends Omit<z.infer<typeof planSchema>, 'blocks'> {
  id: string;
  blocks: Block[];
  assignment: Assignment;
}

function readyOf({ id, path, data }: ContentFile<z.infer<typeof planSchema>>): Ready {
  const itemsOf = (kind: Item['kind'], names: string[]): Item[] =>
    names.map((name) => {
      const listing = assignable(loadLibrary(), kind).find((other) => other.id === name);
      if (listing) return itemOf(listing);
      throw new Error(`${path}: there is no ${kind} "${name}", or it is held in reserve. Name another.`);
    });
  const blocks = data.blocks.map((block) => ({
    ...block,
    items: [
      ...itemsOf('lesson', block.lessons),
      ...itemsOf('lab', block.labs),
      ...itemsOf('question', block.questions),
    ],
  }));
  const items = blocks.flatMap((block) => block.items);
  // It has no edits to put in order, and a fixed time keeps the build repeatable.
  const editedAt = new Date(0).toISOString();
  return {
    ...data,
    id,
    blocks,
    assignment: assignmentSchema.parse({ ...data, ...ASSIGNMENT, id, editedAt, items }),
  };
}

const clockAt = (minutes: number): string =>
  `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}`;

/** When each block happens: its own words, or its minutes counted from the start of the class. */
export function timesOf(blocks: Block[]): string[] {
  let elapsed = 0;
  return blocks.map(({ when }) => {
    if (typeof when === 'string') return when;
    elapsed += when;
    return `${clockAt(elapsed - when)} to ${clockAt(elapsed)}`;
  });
}

/** A block's items, numbered as learners will see them. */
export const listBlock = ({ assignment }: Ready, { items }: Block): ListedItem[] =>
  listItems(assignment.items, loadLibrary()).filter(({ item }) => items.map(itemKey).includes(itemKey(item)));

export const loadReady = cached((): Ready[] =>
  readContent('assignments/*.yaml', planSchema)
    .map(readyOf)
    .sort((a, b) => a.order - b.order),
);
