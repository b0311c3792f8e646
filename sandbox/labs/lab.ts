import { workspaceSchema } from '../workspace.ts';
import { z } from '../zod.ts';

/** New values by dotted workspace path, such as `{ system: '…', 'errors.results': {…} }`. `null` removes. */
export const editsSchema = z.record(z.string(), z.unknown());

const checkSchema = z.strictObject({
  id: z.string(),
  title: z.string(),
  weight: z.number().positive().default(1),
  kind: z.string(),
  params: z.record(z.string(), z.unknown()).default({}),
  principle: z.string(),
  /** A lesson section, as `slug#section`. */
  lesson: z.string().optional(),
});

const choicesSchema = z
  .array(
    z.strictObject({
      id: z.string(),
      text: z.string(),
      correct: z.boolean().default(false),
      why: z.string(),
    }),
  )
  .min(2)
  .refine((choices) => choices.some(({ correct }) => correct), 'Mark one choice with `correct: true`.');

/** A job that the learner's new tools must do, under whatever names they choose. */
const roleSchema = z.strictObject({
  /** The starter's tools that do the job now. */
  replaces: z.array(z.string()).min(1),
  /** A parameter that marks the tool out. Without it, every tool that replaces those plays the role. */
  takes: z.string().optional(),
});

/** Prose fields are Markdown. */
export const labSchema = z.strictObject({
  version: z.literal(1),
  id: z.string().regex(/^[a-z0-9-]+$/, 'Use lower-case letters, digits and hyphens.'),
  title: z.string(),
  summary: z.string(),
  task: z.string().optional(),
  points: z.array(z.string()).default([]),
  frame: z.enum(['exam', 'today']).default('exam'),
  /** On the default, exam-only path. */
  core: z.boolean().default(false),
  minutes: z.number().int().positive(),
  /** Can be finished by tapping alone. */
  noTyping: z.boolean().default(false),
  lesson: z.string().optional(),
  /** The panel in which the learner works. */
  simulator: z
    .enum(['selection', 'request', 'errors', 'agents', 'mcpConfig', 'mcpServer', 'builtins'])
    .default('selection'),
  brief: z.string(),
  starter: workspaceSchema,
  /** Dotted workspace paths. Grading takes everything else from the starter. */
  editable: z.array(z.string()).min(1),
  /** Names that a selection lab's prompts and checks may use in place of a tool's. */
  roles: z.record(z.string(), roleSchema).default({}),
  /** Asked before the repair. Each culprit quotes a sentence, field or line of the starter. */
  diagnosis: z.strictObject({ causes: choicesSchema, culprits: choicesSchema }).optional(),
  checks: z.array(checkSchema).min(1),
  hints: z.array(z.string()).default([]),
  solution: editsSchema.optional(),
  explanation: z
    .strictObject({ question: z.string(), rubric: z.array(z.string()).min(1), modelAnswer: z.string() })
    .optional(),
  debrief: z.string().default(''),
});

export type Edits = z.infer<typeof editsSchema>;
export type Lab = z.infer<typeof labSchema>;
export type LabCheck = Lab['checks'][number];
export type DiagnosisChoice = z.infer<typeof choicesSchema>[number];
