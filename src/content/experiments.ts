import { applyEdits } from '../../sandbox/labs/edits.ts';
import { editsSchema, labSchema } from '../../sandbox/labs/lab.ts';
import { type Workspace, workspaceSchema } from '../../sandbox/workspace.ts';
import { z } from '../../sandbox/zod.ts';
import type { Starter } from '../workbench/document/starters.ts';
import { cached, readContent } from './read-content.ts';

/** One of the labs' checks, with the outcome that the step's note describes. A test runs it. */
export const claimSchema = z.strictObject({
  kind: z.string(),
  params: z.record(z.string(), z.unknown()).default({}),
  passes: z.boolean().default(true),
  shows: z.array(z.string()).default([]).describe('Text that the check’s evidence must contain.'),
});

const stepSchema = z.strictObject({
  label: z.string(),
  note: z.string().describe('What to notice. Inline Markdown.'),
  edits: editsSchema.default({}).describe('Applied on top of the step before.'),
  claims: z.array(claimSchema).min(1),
});

const experimentSchema = z.strictObject({
  title: z.string(),
  summary: z.string(),
  simulator: labSchema.shape.simulator,
  editable: labSchema.shape.editable,
  workspace: workspaceSchema,
  steps: z.array(stepSchema).min(2),
});

export interface Step extends Omit<z.infer<typeof stepSchema>, 'edits'> {
  workspace: Workspace;
}

/** A lesson's example on a simulator, with prepared changes to step through. */
export interface Experiment extends Omit<z.infer<typeof experimentSchema>, 'steps'> {
  id: string;
  steps: Step[];
}

export const loadExperiments = cached((): Experiment[] =>
  readContent('experiments/*.yaml', experimentSchema).map(({ id, data }) => {
    let workspace = data.workspace;
    const steps = data.steps.map(({ edits, ...step }) => {
      workspace = applyEdits(workspace, edits);
      return { ...step, workspace };
    });
    return { ...data, id, steps };
  }),
);

/** The experiment as the sandbox opens it. */
export const starterOf = ({ id, title, summary, simulator, workspace }: Experiment): Starter => ({
  kind: 'preset',
  id: `lesson-${id}`,
  title,
  summary,
  simulator,
  workspace,
});
