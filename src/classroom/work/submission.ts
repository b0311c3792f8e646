import { InputError } from '../../../sandbox/input-error.ts';
import { isSame } from '../../../sandbox/labs/edits.ts';
import { readJson } from '../../../sandbox/read-json.ts';
import { quote } from '../../../sandbox/tools/wording.ts';
import { z } from '../../../sandbox/zod.ts';
import { type Assignment, revisionOf, titleOf } from '../assignment/assignment.ts';
import type { Materials } from '../assignment/materials.ts';
import { stampOf } from '../assignment/stamps.ts';
import { decodeText } from '../text.ts';
import { parseVersioned } from '../versioned.ts';
import { entrySchema, LONGEST_NAME, newWork, type Work } from './work.ts';

const SUBMISSION = { format: 'toolwright-submission', version: 1 } as const;

const filledIn = z.string().trim().min(1, 'It is empty').max(LONGEST_NAME);

/** Answers and workspaces. It has no field for a score, so one that is added is ignored. */
const submissionSchema = z.object({
  format: z.literal(SUBMISSION.format),
  version: z.literal(SUBMISSION.version),
  assignment: z.object({ id: z.string(), title: z.string(), revision: z.string() }),
  engine: z.string(),
  learner: z.object({ name: filledIn, id: filledIn }),
  origin: z.string(),
  /** By the learner's clock. */
  handedInAt: z.iso.datetime({ offset: true }),
  entries: z.record(z.string(), entrySchema.omit({ result: true })),
});

export type Submission = z.infer<typeof submissionSchema>;

const handedEntries = ({ parts }: Materials, work: Work): Submission['entries'] =>
  Object.fromEntries(
    parts.flatMap(({ key }) => {
      const entry = work.entries[key];
      if (!entry) return [];
      const { result, checked, lab, ...rest } = entry;
      const handed = {
        ...rest,
        lab: lab && { ...lab, lastAttempt: undefined },
        checked: isSame(checked, lab?.edits) ? undefined : checked,
      };
      return [[key, handed]];
    }),
  );

export const submissionOf = (materials: Materials, work: Work, now: Date): Submission => ({
  ...SUBMISSION,
  assignment: {
    id: materials.assignment.id,
    title: titleOf(materials.assignment),
    revision: revisionOf(materials.assignment),
  },
  engine: materials.engine,
  learner: { name: work.learner.name.trim(), id: work.learner.id.trim() },
  origin: work.origin,
  handedInAt: now.toISOString(),
  entries: handedEntries(materials, work),
});

/** Tells whether the work has moved on since it was handed in, whatever order its fields were written in. */
export const handInStamp = (materials: Materials, work: Work): string =>
  stampOf([
    work.learner.name,
    work.learner.id,
    materials.parts.map(({ key }) => {
      const { chosen, lab, checked } = work.entries[key] ?? {};
      return [chosen, lab?.edits, lab?.explanation, checked];
    }),
  ]);

/** Carries on from a file that was handed in, as on another device. The repair in it stands until it is bettered. */
export const workFrom = ({ origin, learner, entries }: Submission): Work => ({
  ...newWork(origin),
  learner,
  entries: Object.fromEntries(
    Object.entries(entries).map(([key, entry]) => [
      key,
      { ...entry, checked: entry.checked ?? entry.lab?.edits },
    ]),
  ),
});

export function readSubmission(bytes: Uint8Array, { id }: Pick<Assignment, 'id'>): Submission {
  const what = 'The file';
  const foreign = `${what} is not a submission from Toolwright. A submission is the .json file that "Hand in" saves.`;
  const text = decodeText(bytes, foreign).trim();
  if (text === '') throw new InputError(`${what} is empty.`);
  if (!text.startsWith('{')) throw new InputError(foreign);
  const submission = parseVersioned(SUBMISSION, submissionSchema, readJson(text, what), what);
  if (submission.assignment.id === id) return submission;
  throw new InputError(`${what} is for another assignment, ${quote(submission.assignment.title)}.`);
}
