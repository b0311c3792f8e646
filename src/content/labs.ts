import { editsSchema, type Lab, labSchema } from '../../sandbox/labs/lab.ts';
import { z } from '../../sandbox/zod.ts';
import { cached, readContent } from './read-content.ts';

/** Test material that proves a lab fair. It is never shipped. */
export const attemptsSchema = z.strictObject({
  sound: z.array(z.strictObject({ name: z.string(), edits: editsSchema })).default([]),
  nearMisses: z
    .array(z.strictObject({ name: z.string(), fails: z.array(z.string()).min(1), edits: editsSchema }))
    .default([]),
});

export const loadLabs = cached((): Lab[] =>
  readContent('labs/*/lab.yaml', labSchema).map(({ data }) => data),
);
