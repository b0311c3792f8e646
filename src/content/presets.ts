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

export const loadAllPresets = cached((): Starter[] =>
  readContent('presets/*.yaml', presetSchema)
    .sort((a, b) => a.data.order - b.data.order)
    .map(({ id, data: { order, ...preset } }) => ({ kind: 'preset', id, ...preset })),
);

/** A preset that shows one question family's situation is reached from its questions alone. */
export const isQuestionPreset = ({ id }: Starter): boolean => id.startsWith('question-');

/** The presets of the galleries. */
export const loadPresets = (): Starter[] => loadAllPresets().filter((preset) => !isQuestionPreset(preset));
