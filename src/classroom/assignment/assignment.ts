import { type Lab, labSchema } from '../../../sandbox/labs/lab.ts';
import { readJson } from '../../../sandbox/read-json.ts';
import { z } from '../../../sandbox/zod.ts';
import { parseVersioned } from '../versioned.ts';
import { dueSchema } from './due.ts';
import { labStamp, stampOf } from './stamps.ts';

export const ASSIGNMENT = { format: 'toolwright-assignment', version: 1 } as const;

/** As many as SCORM 1.2 has room to remember. */
export const MOST_ITEMS = 400;
export const MOST_POINTS = 1000;
export const LONGEST_TITLE = 200;

const id = labSchema.shape.id;
const points = z.number().min(0).max(MOST_POINTS);
/** The version that was assigned. */
const stamp = z.string().optional();

/** The course's own content is named, which keeps a link short. An instructor's lab travels whole. */
const itemSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lesson'), id }),
  z.object({ kind: z.literal('lab'), id, points, stamp, lab: labSchema.optional() }),
  z.object({ kind: z.literal('question'), id, points, stamp, keyStamp: stamp }),
]);

export type Item = z.infer<typeof itemSchema>;

export const itemKey = ({ kind, id }: Pick<Item, 'kind' | 'id'>): string => `${kind}:${id}`;

export const assignmentSchema = z.object({
  format: z.literal(ASSIGNMENT.format),
  version: z.literal(ASSIGNMENT.version),
  /** Stays the same through edits, which is how learners keep their work. */
  id,
  editedAt: z.iso.datetime({ offset: true }),
  title: z.string().max(LONGEST_TITLE),
  /** Markdown. */
  instructions: z.string().default(''),
  /** A percentage. */
  passMark: z.number().min(0).max(100),
  due: dueSchema.optional(),
  shows: z.object({ hints: z.boolean(), solutions: z.boolean(), feedback: z.boolean() }),
  /** Which of a learner's files counts. */
  resubmissions: z.enum(['latest', 'best']).default('latest'),
  items: z
    .array(itemSchema)
    .max(MOST_ITEMS, `An assignment holds at most ${MOST_ITEMS} parts`)
    .refine((items) => new Set(items.map(itemKey)).size === items.length, 'A part is listed twice'),
});

export type Assignment = z.infer<typeof assignmentSchema>;

export const parseAssignment = (value: unknown, what: string): Assignment =>
  parseVersioned(ASSIGNMENT, assignmentSchema, value, what);

export const readAssignment = (text: string, what: string): Assignment =>
  parseAssignment(readJson(text, what), what);

export const titleOf = ({ title }: { title: string }): string => title.trim() || 'Untitled';

export const pointsOf = (item: Item): number => (item.kind === 'lesson' ? 0 : item.points);

export const ownLabOf = (item: Item): Lab | undefined => (item.kind === 'lab' ? item.lab : undefined);

/** Changes when the graded work does, and not with the title, the due date or the order. */
export const revisionOf = ({ items }: Assignment): string =>
  stampOf(
    items
      .filter(({ kind }) => kind !== 'lesson')
      .map((item) => {
        const lab = ownLabOf(item);
        return `${itemKey(item)} ${lab ? labStamp(lab) : ''}`;
      })
      .sort(),
  );

export const withheldFrom = (lab: Lab, shows: Assignment['shows']): Lab => ({
  ...lab,
  hints: shows.hints ? lab.hints : [],
  solution: shows.solutions ? lab.solution : undefined,
});

/** What learners are given: hints and solutions that do not show are not sent either. */
export const learnerCopy = (assignment: Assignment): Assignment => ({
  ...assignment,
  items: assignment.items.map((item) =>
    item.kind === 'lab' && item.lab ? { ...item, lab: withheldFrom(item.lab, assignment.shows) } : item,
  ),
});
