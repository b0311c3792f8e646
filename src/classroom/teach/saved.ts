import { labSchema } from '../../../sandbox/labs/lab.ts';
import { z } from '../../../sandbox/zod.ts';
import { parseAssignment } from '../assignment/assignment.ts';
import { parseAdjustments } from '../grading/adjustments.ts';
import { createShelf } from '../ui/shelf.ts';
import { parseVersioned } from '../versioned.ts';

export const LAB_DRAFT = { format: 'toolwright-lab-draft', version: 1 } as const;

const labDraftSchema = z.object({
  format: z.literal(LAB_DRAFT.format),
  version: z.literal(LAB_DRAFT.version),
  lab: labSchema,
  /** As it now stands, its starter has been seen to fail and its solution to pass. */
  isProved: z.boolean(),
});

export type LabDraft = z.infer<typeof labDraftSchema>;

export const ownAssignments = createShelf('teach/assignment', (value) =>
  parseAssignment(value, 'The saved assignment'),
);

export const ownLabs = createShelf('teach/lab', (value) =>
  parseVersioned(LAB_DRAFT, labDraftSchema, value, 'The saved lab'),
);

/** By assignment id. */
export const ownAdjustments = createShelf('teach/adjustments', parseAdjustments);
