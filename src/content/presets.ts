import { labSchema } from '../../sandbox/labs/lab.ts';
import { workspaceSchema } from '../../sandbox/workspace.ts';
import { z } from '../../sandbox/zod.ts';
import type { Starter } from '../workbench/document/starters.ts';
import { cached, readContent } from './read-content.ts';

const presetSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  simulator: labSchema.shape.simulator,
  /** Lower comes first in the gallery. The sandbox opens on the first. */
  order: z.number().default(100),
  workspace: workspaceSchema,
});

export const loadPresets = cached((): Starter[] =>
  readContent('presets/*.yaml', presetSchema)
    .sort((a, b) => a.data.order - b.data.order)
    .map(({ id, data: { order, ...preset } }) => ({ kind: 'preset', id, ...preset })),
);
