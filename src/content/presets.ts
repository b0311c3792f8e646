import { labSchema } from '../../sandbox/labs/lab.ts';
import { workspaceSchema } from '../../sandbox/workspace.ts';
import { z } from '../../sandbox/zod.ts';
import { cached, readContent } from './read-content.ts';

const presetSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  simulator: labSchema.shape.simulator,
  /** Lower comes first in the gallery. The sandbox opens on the first. */
  order: z.number().default(100),
  workspace: workspaceSchema,
});

export type Preset = z.infer<typeof presetSchema> & { id: string };

export const loadPresets = cached((): Preset[] =>
  readContent('presets/*.yaml', presetSchema)
    .map(({ id, data }) => ({ id, ...data }))
    .sort((a, b) => a.order - b.order),
);
