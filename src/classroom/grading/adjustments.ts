import { z } from '../../../sandbox/zod.ts';
import { parseVersioned } from '../versioned.ts';

const ADJUSTMENTS = { format: 'toolwright-adjustments', version: 1 } as const;

const overrideSchema = z.object({
  /** The learner's `key`. */
  learner: z.string(),
  /** Replaces the total. */
  points: z.number().min(0).optional(),
  comment: z.string().optional(),
  /** Who they are on the roster, when the id that they typed does not say. */
  rosterId: z.string().optional(),
});

/** An instructor's own decisions about one assignment's marks. */
const adjustmentsSchema = z.object({
  format: z.literal(ADJUSTMENTS.format),
  version: z.literal(ADJUSTMENTS.version),
  overrides: z.array(overrideSchema),
  /** The keys of parts that count for nobody. */
  leftOut: z.array(z.string()),
});

export type Override = z.infer<typeof overrideSchema>;
export type Adjustments = z.infer<typeof adjustmentsSchema>;

export const noAdjustments: Adjustments = { ...ADJUSTMENTS, overrides: [], leftOut: [] };

export const parseAdjustments = (value: unknown): Adjustments =>
  parseVersioned(ADJUSTMENTS, adjustmentsSchema, value, 'The record of your overrides');

/** Each change is merged into what the learner already has. */
export function withOverrides(adjustments: Adjustments, changes: Override[]): Adjustments {
  const byLearner = new Map(adjustments.overrides.map((override) => [override.learner, override]));
  for (const change of changes)
    byLearner.set(change.learner, { ...byLearner.get(change.learner), ...change });
  return { ...adjustments, overrides: [...byLearner.values()] };
}
