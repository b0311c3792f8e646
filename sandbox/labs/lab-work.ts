import { InputError } from '../input-error.ts';
import { isObject } from '../tools/json.ts';
import type { Workspace } from '../workspace.ts';
import { z } from '../zod.ts';
import { withEdits } from './edits.ts';
import { type Edits, editsSchema, type Lab } from './lab.ts';
import { withRolesResolved } from './roles.ts';

const VERSION = 1;
const count = z.number().int().min(0).default(0);

/** Everything that a learner has done in one lab. A grade is worked out from `edits` alone. */
export const labWorkSchema = z.object({
  version: z.literal(VERSION),
  edits: editsSchema.default({}),
  /** The ids of the choices made. */
  diagnosis: z.object({ cause: z.string().optional(), culprit: z.string().optional() }).default({}),
  hintsSeen: count,
  solutionSeen: z.boolean().default(false),
  attempts: count,
  /** A pending attempt was made without the encoder. It is graded, and counted, when that arrives. */
  lastAttempt: z.object({ edits: editsSchema, pending: z.boolean() }).optional(),
  /** Keeps the debrief open. It is no evidence of a pass. */
  hasPassed: z.boolean().default(false),
  explanation: z.string().default(''),
  /** The positions of the rubric points that the learner says they made. Absent until they open the rubric. */
  selfMarks: z.array(z.number().int().min(0)).optional(),
});

export type LabWork = z.infer<typeof labWorkSchema>;

export const noWork: LabWork = labWorkSchema.parse({ version: VERSION });

/** `what` starts the error message, as in "The saved work". */
export function parseLabWork(value: unknown, what: string): LabWork {
  if (isObject(value) && typeof value.version === 'number' && value.version > VERSION) {
    throw new InputError(`${what} was made by a newer version of Toolwright. Update this one to read it.`);
  }
  const parsed = labWorkSchema.safeParse(value);
  if (!parsed.success) throw new InputError(`${what} cannot be read.\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}

/** What the learner sees, and what `grade` takes. */
export const workspaceOf = (lab: Lab, edits: Edits): Workspace =>
  withRolesResolved(lab, withEdits(lab.starter, edits));

export const withAttempt = (
  work: LabWork,
  edits: Edits,
  { passed, provisional }: { passed: boolean; provisional: boolean },
): LabWork => ({
  ...work,
  lastAttempt: { edits, pending: provisional },
  attempts: work.attempts + (provisional ? 0 : 1),
  hasPassed: work.hasPassed || (passed && !provisional),
});

/** How many of the two diagnosis questions were answered rightly. It is reported beside the grade, not in it. */
export function diagnosisMark({ diagnosis }: Lab, { diagnosis: chosen }: LabWork): number {
  const picks = [
    diagnosis?.causes.find(({ id }) => id === chosen.cause),
    diagnosis?.culprits.find(({ id }) => id === chosen.culprit),
  ];
  return picks.filter((choice) => choice?.correct).length;
}
