import { editsSchema } from '../../../sandbox/labs/lab.ts';
import { labWorkSchema } from '../../../sandbox/labs/lab-work.ts';
import { z } from '../../../sandbox/zod.ts';
import type { Part } from '../assignment/materials.ts';
import { parseVersioned } from '../versioned.ts';

const WORK = { format: 'toolwright-assignment-work', version: 1 } as const;

export const LONGEST_NAME = 200;

/** What a learner has done on one part. */
export const entrySchema = z.object({
  /** The version of the part that they saw. */
  stamp: z.string(),
  isRead: z.boolean().optional(),
  chosen: z.array(z.string()).optional(),
  /** The answer has been marked for the learner, and so is final. */
  isLocked: z.boolean().optional(),
  lab: labWorkSchema.optional(),
  /** The repair that stands, whatever is tried afterwards. */
  checked: editsSchema.optional(),
  /** The share of the points that it earns, for the checklist and SCORM. It is never handed in. */
  result: z.object({ score: z.number(), passed: z.boolean() }).optional(),
});

const workSchema = z.object({
  format: z.literal(WORK.format),
  version: z.literal(WORK.version),
  /** Random, made when the work begins. It tells a corrected name from a second person with the same id. */
  origin: z.string(),
  learner: z.object({ name: z.string(), id: z.string() }),
  /** By item key. Work on a part that the assignment has dropped stays, in case it comes back. */
  entries: z.record(z.string(), entrySchema),
  handedIn: z.object({ at: z.iso.datetime(), stamp: z.string() }).optional(),
});

export type Entry = z.infer<typeof entrySchema>;
export type Work = z.infer<typeof workSchema>;

export const newWork = (origin: string): Work => ({
  ...WORK,
  origin,
  learner: { name: '', id: '' },
  entries: {},
});

export const parseWork = (value: unknown): Work => parseVersioned(WORK, workSchema, value, 'Your saved work');

export const hasPartChanged = (work: Work, { key, stamp }: Part): boolean =>
  (work.entries[key]?.stamp ?? stamp) !== stamp;

/** When a part has changed, what the learner wrote is kept, and what was said of it is not. */
export function entryOf(work: Work, part: Part): Entry {
  const { stamp } = part;
  const entry = work.entries[part.key] ?? { stamp };
  if (entry.stamp === stamp) return entry;
  const offered = part.kind === 'question' ? part.question.options.map(({ id }) => id) : [];
  return {
    stamp,
    chosen: entry.chosen?.filter((id) => offered.includes(id)),
    lab: entry.lab && { ...entry.lab, lastAttempt: undefined, hasPassed: false },
    checked: entry.checked,
  };
}

export const withEntry = (work: Work, part: Part, change: Partial<Entry>): Work => ({
  ...work,
  entries: { ...work.entries, [part.key]: { ...entryOf(work, part), ...change } },
});

/** Keeps the best checked repair or, where learners are told nothing, the last. The starter is no repair. */
export function withLabResult(
  work: Work,
  part: Part,
  { score, passed }: NonNullable<Entry['result']>,
  keeps: 'best' | 'last',
): Work {
  const { lab, result } = entryOf(work, part);
  const edits = lab?.lastAttempt?.edits ?? {};
  const isWorse = keeps === 'best' && result !== undefined && score < result.score;
  if (isWorse || Object.keys(edits).length === 0) return work;
  return withEntry(work, part, { checked: edits, result: { score, passed } });
}
